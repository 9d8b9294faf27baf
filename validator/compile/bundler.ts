// esbuild as WebAssembly, in this very process. Its native build would be a child, which a confined process cannot start.
import { readFile } from "node:fs/promises";
import esbuild from "esbuild-wasm/lib/browser.js";

/** Node has it, but its types come only with a browser's. */
declare const WebAssembly: { compile(bytes: Buffer): Promise<object> };

export const { build, transform } = esbuild;

/** Call it once, before the first `build`. */
export async function loadBundler(wasmPath: string): Promise<void> {
  // It looks for the global object under a browser's name for it.
  Object.assign(globalThis, { self: globalThis });
  await esbuild.initialize({
    wasmModule: await WebAssembly.compile(await readFile(wasmPath)),
    worker: false,
  });
}

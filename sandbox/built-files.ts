import { createRequire } from "node:module";

/** The path of a file that the build wrote, whether the caller runs from its source or from `dist/`. */
export function builtFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#built/${name}`);
}

import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of a file that the build wrote, whether the caller runs from its source or from `dist/`. */
export function builtFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#built/${name}`);
}

/** The path of something else that the package ships, such as the sample class. */
export function packageFile(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("#package")), name);
}

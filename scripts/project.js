import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const DIST = join(ROOT, "dist");

/**
 * Imports a module that the build wrote.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
export const built = (path) => import(pathToFileURL(join(DIST, path)).href);

/** Holds the fingerprint of the source that dist/ was built from. */
export const BUILD_STAMP = join(DIST, ".source");

/**
 * @param {string[]} paths files or folders, from the project's root
 * @returns {string}
 */
export function fingerprintOf(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const full = join(ROOT, path);
    if (!statSync(full).isDirectory()) hash.update(`${path}\0`).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest("hex");
}

export function sourceFingerprint() {
  return fingerprintOf([
    "validator",
    "sandbox",
    "host",
    "scripts",
    "submissions",
    ...readdirSync(join(ROOT, "submissions"), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `docs/${name}.md`),
    "package.json",
    "tsconfig.json",
    "tsconfig.build.json",
  ]);
}

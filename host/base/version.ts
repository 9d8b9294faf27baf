import { createRequire } from "node:module";

export const { version: VERSION } = createRequire(import.meta.url)("#package") as { version: string };

/** Releases of V8 may round functions such as Math.pow differently, and so a player may move differently. */
export const engineOf = (v8: string): string => v8.split(".", 2).join(".");

export const sameEngine = (v8: string): boolean => engineOf(v8) === engineOf(process.versions.v8);

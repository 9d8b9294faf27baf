/** The tokens in a fingerprint, and so in the shortest match. That is about two lines. */
export const FINGERPRINT_TOKENS = 20;

/** Stands between two functions, so that no match depends on their order. No token has this hash. */
export const BOUNDARY = -1;

/** "player" is what the main module reaches, and "all" is every module that is there. */
export type Reach = "player" | "all";

export interface ModuleText {
  name: string;
  lines: string[];
}

/** A submission, as the search for copying reads it. */
export interface TokenisedCode {
  modules: ModuleText[];
  /** The hash of each token, through all the modules. */
  tokens: Int32Array;
  /** The line of each token. Lines are numbered from 0, on through all the modules. */
  lines: Int32Array;
  fingerprints: Fingerprints;
}

/** Stretches of `FINGERPRINT_TOKENS` tokens, in the order of their hashes. */
export interface Fingerprints {
  hashes: Int32Array;
  /** The index of each one's first token. */
  starts: Int32Array;
}

/** The name under which `cardroom init` writes the declarations below. */
export const ENVIRONMENT_FILE = "sandbox.d.ts";

/** TypeScript's library declares these, but the sandbox leaves them out. */
export const ABSENT_GLOBALS = ["Intl", "Atomics", "SharedArrayBuffer", "WeakRef", "FinalizationRegistry"];

/** What the sandbox adds to ES2023. `cardroom init` gives editors the same text. */
export const ENVIRONMENT_DECLARATIONS = `// What a player can use besides ES2023. There are no timers, no files and no network.
// Nor, whatever your editor offers, are there ${ABSENT_GLOBALS.join(", ")}.

/** Shown by "cardroom play", up to 64 KB a game. */
declare var console: {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  trace(...values: unknown[]): void;
  table(...values: unknown[]): void;
  dir(...values: unknown[]): void;
  group(...values: unknown[]): void;
  groupCollapsed(...values: unknown[]): void;
  groupEnd(): void;
  clear(): void;
  count(label?: string): void;
  countReset(label?: string): void;
  /** These three do nothing. "cardroom qualify" reports your time. */
  time(label?: string): void;
  timeLog(label?: string, ...values: unknown[]): void;
  timeEnd(label?: string): void;
  assert(condition?: unknown, ...values: unknown[]): void;
};

/**
 * Like Date, it shows the counted time that you have used in this game.
 * Where the settings have the CPU clock, both advance 1 ms each time that they are read.
 */
declare var performance: { now(): number };

declare var cardroom: {
  /** The milliseconds that are left for this move, and for this game. gameMs is Infinity if it has no limit. */
  timeLeft(): { moveMs: number; gameMs: number };
};

declare function structuredClone<T>(value: T): T;
`;

/** For a `tsconfig.json`. */
export const EDITOR_OPTIONS = {
  target: "ES2023",
  lib: ["ES2023"],
  module: "ESNext",
  moduleResolution: "Bundler",
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
  types: [],
  strict: true,
  noEmit: true,
};

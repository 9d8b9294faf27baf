export interface Limits {
  /** CPU time for one question with the notifications before it, and for loading the module. */
  moveMs: number;
  /** CPU time of one seat in one game; null for no limit. */
  gameMs: number | null;
  memoryMb: number;
}

/** One function that a player module exports. */
export interface Routine {
  name: string;
  /** Whether the routine is a question. What a notification returns is ignored. */
  answers: boolean;
  /** If the answer is an object, the only properties that are read from it. */
  fields?: readonly string[];
}

/** A player, ready to run. */
export interface Bundle {
  /**
   * One expression: a function from the parameter module's values to the player's exports.
   * Those are an object, or a function that looks one up by name.
   * Its second argument is an object on which it sets `hasCaught` when the player catches a TypeError.
   */
  code: string;
  /** Maps `code` to the player's TypeScript, and holds that source. */
  sourceMap: string;
}

export interface Call {
  routine: string;
  args: readonly unknown[];
}

/** All that a player can observe, apart from the calls that it gets. */
export interface InstanceSetup {
  routines: readonly Routine[];
  parameters: Readonly<Record<string, number>>;
  /** The four 32-bit words that `Math.random` starts from. */
  randomState: readonly number[];
  keepConsole: boolean;
}

export interface Failure {
  kind: "exception" | "limit";
  /** Completes the sentence "The player ...". */
  message: string;
  /** The call that was running: its index in the delivery, "loading", or undefined if unknown. */
  during?: number | "loading";
  /** A V8 stack trace, with positions in the bundle. */
  stack?: string;
}

/** What came of delivering a list of calls to a player. */
export interface Delivery {
  /** What the last call returned, if it was a question. */
  answer?: unknown;
  failure?: Failure;
  console: string[];
  /** CPU time of the calls, and of loading the module if they were the first. */
  cpuMs: number;
  /** The largest part of `cpuMs` that `moveMs` applied to. */
  moveMs: number;
}

/** What a player's time is: the CPU time that it takes, or a count of its steps, which no machine changes. */
export type Clock = "cpu" | "counted";

export interface TimeLimits {
  /** For one question with the notifications before it, and for loading the module. */
  moveMs: number;
  /** For one seat in one game; null for no limit. */
  gameMs: number | null;
}

export interface Limits extends TimeLimits {
  memoryMb: number;
  clock: Clock;
}

/** The "backstop" ends what no other limit could, such as work that is not counted. */
export type LimitKind = "move" | "game" | "memory" | "backstop";

/** One function that a player module exports. */
export interface Routine {
  name: string;
  /** Whether the routine is a question. What a notification returns is ignored. */
  answers: boolean;
  /** If the answer is an object, the only properties that are read from it. */
  fields?: readonly string[];
}

export interface Script {
  /** One expression. */
  code: string;
  /** Maps `code` to the player's TypeScript. */
  sourceMap: string;
}

/**
 * A player, ready to run. Its source map holds the source too.
 * Its code is a function from the parameter module's values to the player's exports: an object, or a function that
 * looks one up by name. On its second argument it sets `hasCaught` when the player catches a TypeError.
 */
export interface Bundle extends Script {
  /** For the counted clock: a function from a `Meter` to the same player. Release 0.1 made none. */
  counted?: Script & { prices: number };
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
  timeLimits: TimeLimits;
  keepConsole: boolean;
  /** The script is one that `traceAnswers` has made, so each answer comes with a stack. */
  tracesAnswers?: true;
  /** On the counted clock, each delivery then has samples. */
  isProfiled?: true | undefined;
}

/** A V8 stack trace, and the steps that were taken since the sample before. */
export type Sample = [stack: string, steps: number];

export interface Failure {
  kind: "exception" | "limit";
  limit?: LimitKind;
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
  /** Where the answer was given, as a V8 stack trace, if the instance traces its answers. */
  answerStack?: string | undefined;
  failure?: Failure;
  samples?: Sample[] | undefined;
  console: string[];
  /** CPU time of the calls, and of loading the module if they were the first. */
  cpuMs: number;
  /** The same by the clock of the limits. */
  usedMs: number;
  /** The largest part of `usedMs` that `moveMs` applied to. */
  moveMs: number;
}

import type { Random } from "./random.js";

/** The referee, as a game sees it. Seats count from 1. */
export interface Table {
  /** Calls a routine that returns `void`. The seat gets the call with its next question, or at the end of the game. */
  tell(seat: number, routine: string, ...args: unknown[]): void;
  /** Answers for a seat that has faulted. A game that removes such a player never calls it. */
  standIn<Answer>(question: Question<Answer>): Answer;
}

/** A game, or a part of one, that may have to wait for players. Write it as a generator, and call it with `yield*`. */
export type Playing<Result> = Generator<readonly Question[], Result, readonly unknown[]>;

/** A question with its own judging. It knows only what its seat may know, and nothing in it ever changes. */
export interface Question<Answer = unknown> {
  readonly seat: number;
  readonly routine: string;
  readonly args: readonly unknown[];
  /** As in `choose`, if the legal answers can be listed. The default live table has a button for each. */
  readonly among?: readonly unknown[];
  readonly count?: number;
  /** It takes any value, and never throws. */
  judge(reply: unknown): { answer: Answer } | { violation: Violation };
  defaultAnswer(): Answer;
  randomAnswer(random: Random): Answer;
  /** The journal's code for a legal answer: whole numbers from 0, best below 128. */
  encode(answer: Answer): number[];
  /** Throws a RangeError at a code that makes no sense. */
  decode(next: () => number): unknown;
  /** What the seat sees, in a sentence or two. */
  describeTable(): string;
}

export interface Violation {
  kind: "illegal-play" | "wrong-report" | "no-play";
  /** Completes the sentence "The player ...". */
  message: string;
  expected: string;
  actual: string;
}

export interface Call {
  routine: string;
  args: readonly unknown[];
}

export interface CallRecord {
  seat: number;
  routine: string;
  args: unknown[];
  result?: unknown;
  /** The seat had faulted, and the call went to its stand-in. */
  standIn?: true;
}

/** Gives the seat's legal answer, or `undefined` if it has faulted. */
export function* ask<Answer>(question: Question<Answer>): Playing<Answer | undefined> {
  return (yield* askAll([question]))[0];
}

/** The same for several seats at once. */
export function* askAll<Answer>(questions: readonly Question<Answer>[]): Playing<(Answer | undefined)[]> {
  try {
    return (yield questions) as (Answer | undefined)[];
  } catch (objection) {
    // The referee throws it in here, where the stack shows the game's own line.
    Error.captureStackTrace(objection as object);
    throw objection;
  }
}

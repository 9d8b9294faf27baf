// What goes over a table's WebSocket, as JSON text. The page imports only the types.
import { z } from "zod";
import type { CallRecord, LivePlay, Question } from "../../engine/game.js";
import type { Fault } from "../../engine/types.js";
import { type Icon, MAX_NAME_LENGTH, PEOPLES_ICONS } from "./identity.js";

const who = {
  name: z
    .string()
    .trim()
    .refine(
      (name) => Array.from(name).length <= MAX_NAME_LENGTH,
      `it may have at most ${MAX_NAME_LENGTH} characters`,
    )
    .regex(/[\p{L}\p{N}\p{P}\p{S}]/u, "it must not be empty")
    // A change of direction would run on into every sentence that holds the name.
    .regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, "it must have no control characters"),
  icon: z.enum(PEOPLES_ICONS),
};

export const clientMessage = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("create"),
    ...who,
    game: z.string(),
    /** Begins at once, and is never listed. */
    isSolo: z.boolean(),
    seats: z.int().optional(),
    choices: z.record(z.string(), z.number()).default({}),
    /** `house:<name>`, or "own" for the entered submission of the team that is signed in. */
    opponent: z.string().optional(),
  }),
  z.object({ type: z.literal("join"), ...who, table: z.string() }),
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("resume"), key: z.string() }),
  z.object({ type: z.literal("answer"), prompt: z.int(), answer: z.unknown().optional() }),
  /** With its key, a seat can be given up from any connection. */
  z.object({ type: z.literal("leave"), key: z.string().optional() }),
  /** Asks which of these keys still open a seat. */
  z.object({ type: z.literal("find"), keys: z.array(z.string()) }),
  z.object({ type: z.literal("ping") }),
]);

export type ClientMessage = z.input<typeof clientMessage>;
export type Creation = Extract<z.output<typeof clientMessage>, { type: "create" }>;

export interface Who {
  name: string;
  icon: Icon;
}

export interface Sitter extends Who {
  /** A person whose connection is lost. */
  isAway: boolean;
  /** Present once the seat's program has faulted. */
  hasFaulted?: true;
}

/** Who sits where, and who did before. */
export interface Seating {
  sitters: Sitter[];
  /** Oldest first. Each held for those of the person's calls whose index is below `untilCall`. */
  earlier: { untilCall: number; sitters: Sitter[] }[];
}

/** A person for whom the table waits, where all may know that. */
export interface RunningClock {
  seat: number;
  msLeft: number;
}

/** What a key opens: a seat, or the results of a game that has ended without its person. */
export interface FoundSeat {
  key: string;
  /** Present while another window has the seat. */
  openAs?: { name: string; title: string } | undefined;
}

/** The reply of `GET /api/tables`. */
export interface Menu {
  games: {
    name: string;
    title: string;
    tableSizes: readonly number[];
    choices: NonNullable<LivePlay["choices"]>;
    /** The usual one first. */
    opponents: string[];
    isBuiltIn: boolean;
    /** The hash of the package whose live view draws it, or null for the default table. */
    view: string | null;
    /** By routine. */
    parameterNames: Record<string, string[]>;
  }[];
  /** Present for a team that is signed in, and has a submission entered. */
  own?: { team: string; game: string };
}

/** A table that waits for people. */
export interface Listing {
  id: string;
  game: string;
  title: string;
  terms: [label: string, value: number][];
  seats: number;
  /** The creator first. */
  people: Sitter[];
}

/** What a person is to answer. Without a question it is a rest, which any answer ends. */
export interface Prompt {
  id: number;
  msLeft: number;
  question?: Pick<Question, "routine" | "args" | "among" | "count">;
}

export interface Result extends Who {
  seat: number;
  points: number;
  rank: number;
  fault?: Fault | undefined;
}

export type ErrorCode = "malformed" | "stale" | "illegal" | "full" | "refused";

export type ServerMessage =
  | { type: "lobby"; tables: Listing[]; isFull: boolean }
  /** The secret with which `resume` returns to this seat. */
  | { type: "seated"; key: string }
  | { type: "waiting"; table: Listing; isCreator: boolean }
  | ({
      type: "table";
      game: string;
      seat: number;
      parameters: Readonly<Record<string, number>>;
      calls: CallRecord[];
    } & Seating)
  | ({ type: "sitters" } & Seating)
  | { type: "clocks"; clocks: RunningClock[] }
  | { type: "calls"; calls: CallRecord[] }
  | { type: "prompt"; prompt: Prompt | null }
  | { type: "notice"; message: string }
  | { type: "over"; results: Result[] }
  /** The seat is gone. There is no message if that is what the person asked for. */
  | { type: "unseated"; message?: string | undefined }
  | { type: "found"; seats: FoundSeat[] }
  /** All that the page sent before its `ping` has been dealt with. */
  | { type: "pong" }
  | { type: "error"; code: ErrorCode; message: string };

/** A message that is turned down. It has changed nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

// What the page knows, as it follows from the server's messages.
import type { FoundSeat, Listing, Prompt, Result, ServerMessage } from "../../service/tables/messages.js";

type Message<Type> = Extract<ServerMessage, { type: Type }>;

/** A finished game. `seat` is unknown to a page that has missed it. */
export interface Ending {
  results: Result[];
  seat: number | undefined;
}

/** Times are by `performance.now()`. */
export interface State {
  isConnected: boolean;
  /** Why the server hung up, if it said. */
  closeReason?: string | undefined;
  lobby?: { tables: Listing[]; isFull: boolean };
  waiting?: Message<"waiting"> | undefined;
  table?: Message<"table"> | undefined;
  prompt?: (Prompt & { deadline: number }) | undefined;
  clocks?: { seat: number; deadline: number }[];
  /** When this person last saw the game go on. */
  lastMoveAt?: number;
  ending?: Ending | undefined;
  /** Those that other tabs of this browser have. */
  seatsElsewhere?: FoundSeat[];
  /** News that needs no answer. It is a new object each time, even with the same text. */
  notice?: { message: string } | undefined;
  error?: string | undefined;
}

export type Change = ServerMessage | { type: "local"; changes: Partial<State> };

export const NO_TABLE = {
  waiting: undefined,
  table: undefined,
  prompt: undefined,
  clocks: [],
  ending: undefined,
  notice: undefined,
};

export function changed(state: State, change: Change): State {
  return { ...state, ...changesBy(change, state) };
}

function changesBy(change: Change, { table }: State): Partial<State> {
  const now = performance.now();
  switch (change.type) {
    case "local":
      return change.changes;
    case "lobby":
      return { lobby: change };
    case "pong":
      return {};
    case "seated":
      return { seatsElsewhere: [] };
    case "found":
      return { seatsElsewhere: change.seats.filter(({ openAs }) => openAs) };
    case "waiting":
      return { waiting: change };
    case "table":
      return { ...NO_TABLE, table: change };
    case "sitters":
      return { table: table && { ...table, sitters: change.sitters, earlier: change.earlier } };
    case "clocks":
      return {
        lastMoveAt: now,
        clocks: change.clocks.map(({ seat, msLeft }) => ({ seat, deadline: now + msLeft })),
      };
    case "calls":
      return { lastMoveAt: now, table: table && { ...table, calls: [...table.calls, ...change.calls] } };
    case "prompt":
      return {
        lastMoveAt: now,
        prompt: change.prompt ? { ...change.prompt, deadline: now + change.prompt.msLeft } : undefined,
      };
    case "notice":
      return { notice: change };
    case "over":
      return { ending: { results: change.results, seat: table?.seat }, prompt: undefined };
    case "unseated":
      return { ...NO_TABLE, error: change.message };
    case "error":
      // At a table, an answer that has crossed a timeout is not worth a window.
      return table && change.code === "stale" ? { notice: change } : { error: change.message };
  }
}

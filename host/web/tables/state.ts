// What the page knows, as it follows from the server's messages.
import type { Listing, Prompt, Result, ServerMessage } from "../../service/tables/messages.js";

type Message<Type> = Extract<ServerMessage, { type: Type }>;

export interface State {
  isConnected: boolean;
  /** Why the server hung up, if it said. */
  closeReason?: string | undefined;
  lobby?: { tables: Listing[]; isFull: boolean };
  waiting?: Message<"waiting"> | undefined;
  table?: Message<"table"> | undefined;
  prompt?: (Prompt & { deadline: number }) | undefined;
  /** This person has seen a result, and the table has not gone on yet. */
  awaitsOthers?: boolean;
  results?: Result[] | undefined;
  /** News that needs no answer. It is a new object each time, even with the same text. */
  notice?: { message: string } | undefined;
  error?: string | undefined;
}

export type Change = ServerMessage | { type: "local"; changes: Partial<State> };

export const NO_TABLE = {
  waiting: undefined,
  table: undefined,
  prompt: undefined,
  awaitsOthers: false,
  results: undefined,
  notice: undefined,
};

export function changed(state: State, change: Change): State {
  return { ...state, ...changesBy(change, state) };
}

function changesBy(change: Change, { table }: State): Partial<State> {
  switch (change.type) {
    case "local":
      return change.changes;
    case "lobby":
      return { lobby: change };
    case "seated":
      return {};
    case "waiting":
      return { waiting: change };
    case "table":
      return { ...NO_TABLE, table: change };
    case "sitters":
      return { table: table && { ...table, sitters: change.sitters } };
    case "calls":
      return { awaitsOthers: false, table: table && { ...table, calls: [...table.calls, ...change.calls] } };
    case "prompt":
      return {
        prompt: change.prompt
          ? { ...change.prompt, deadline: performance.now() + change.prompt.msLeft }
          : undefined,
      };
    case "notice":
      return { notice: change };
    case "over":
      return { results: change.results, awaitsOthers: false, prompt: undefined };
    case "unseated":
      return { ...NO_TABLE, error: change.message };
    case "error":
      // At a table, an answer that has crossed a timeout is not worth a window.
      return table && change.code === "stale" ? { notice: change } : { error: change.message };
  }
}

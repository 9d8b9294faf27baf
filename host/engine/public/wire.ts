// A game's protocol for remote players, as translations between calls and JSON values. The host does the I/O.
import type { Call } from "./table.js";

export interface Wire<Rules = unknown> {
  /** If present, a player first sends its name as a JSON string, and the host answers with this value. */
  readonly welcome?: unknown;
  /** Why a game on these rules cannot be put into the protocol's messages, if it cannot. */
  objection?(rules: Rules): string | undefined;
  /** The host's end: how a call travels. */
  exchangeOf(call: Call): Exchange;
  /** The player's end, for one connection. */
  newListener(): Listener;
}

export interface Exchange {
  message: unknown;
  /** Absent if the player sends nothing back. */
  reply?: {
    /** Its form, for a fault's message: "a card, [face, bulls]". */
    expected: string;
    /** The answer as a local player would return it, legal or not. Undefined if the value has another form. */
    read(value: unknown): { answer: unknown } | undefined;
  };
}

/** Follows the order of the messages. One that breaks the protocol leaves it as it was. */
export interface Listener {
  hear(message: unknown): Heard | Breach;
}

export interface Heard {
  call: Call;
  /** Absent if nothing is sent back. Gives undefined if the player's answer has no form on the wire. */
  replyWith?: (answer: unknown) => unknown;
}

export interface Breach {
  /** Completes the sentence "The message ...". */
  breach: string;
  /** What the protocol has the player say to it, if anything. */
  reply?: unknown;
}

import type { VNode } from "preact";
import type { CallRecord } from "../../engine/game.js";
import type { Sitter } from "../../service/tables/messages.js";

export type { Sitter };

/** All that a person's table is drawn from. */
export interface LiveTable {
  /** The person's own. */
  seat: number;
  /** By seat. */
  sitters: readonly Sitter[];
  /** The values of the parameter module. */
  parameters: Readonly<Record<string, number>>;
  /** This seat's calls so far, as in a transcript. The list only grows, and a reload brings all of it. */
  calls: readonly CallRecord[];
  /** What the person is being asked. It is gone as soon as it is answered. */
  question: { id: number; routine: string; args: readonly unknown[] } | undefined;
  /** Takes what a program would return. */
  answer: (value: unknown) => void;
  /** Present while the table rests after a result, and this person has not yet said to go on. */
  goOn: (() => void) | undefined;
  /** The sound check box, and the button to leave. */
  options: VNode;
}

/** How people play a game. The page around it has the lobby, the clock, errors, the help window and the final ranks. */
export interface LiveView {
  Table: (table: LiveTable) => VNode;
  /** The game's part of the manual. */
  Help: () => VNode;
}

// "cardroom/view": what `views/replay.tsx` and `views/live.tsx` export. Stored games rely on it for ever.
import type { ComponentChildren, VNode } from "preact";
import type { HandRecord } from "./definition.js";
import type { CallRecord, Question } from "./table.js";

/** A finished game. */
export interface Replay {
  transcript: {
    /** The question on which a seat faulted is here twice: with whatever the player returned, and with `standIn`. */
    calls: CallRecord[];
    seats: { seat: number; team: string; points: number; rank: number; fault?: { kind: string } }[];
  };
  record: HandRecord;
}

/** One moment of a replay. */
export interface Scene {
  /** What has just happened, in a sentence. */
  caption: string;
  /** The seat that faults at this moment. */
  faultOf?: number;
  /** How many legal answers the players have given by now, all together. It puts a student's console beside the move. */
  answers?: number;
  draw(): VNode;
}

/** How a game looks: its scenes, from the deal to the last move. The viewer does the rest. */
export type ReplayView = (game: Replay) => Scene[];

export interface Sitter {
  name: string;
  /** For `PlayerIcon`. */
  icon: string;
  /** A person whose connection is lost. */
  isAway: boolean;
  /** A program that has faulted, and ranks last. Any move of its seat is now a stand-in's. */
  hasFaulted?: boolean;
}

/** All that a person's table is drawn from. */
export interface LiveTable {
  /** The person's own. */
  seat: number;
  /** By seat. */
  sitters: readonly Sitter[];
  /** The sitters as they were at that index in `calls`, before any later fault or leaving. */
  sittersAt: (call: number) => readonly Sitter[];
  /** The values of the parameter module. */
  parameters: Readonly<Record<string, number>>;
  /** This seat's calls so far, as in a transcript. The list only grows, and a reload brings all of it. */
  calls: readonly CallRecord[];
  /** What the person is being asked. It is gone as soon as it is answered. */
  question: (Pick<Question, "routine" | "args" | "among" | "count"> & { id: number }) | undefined;
  /** Takes what a program would return. */
  answer: (value: unknown) => void;
  /** Present while the table rests after a result, and this person has not yet said to go on. */
  goOn: (() => void) | undefined;
  /** The sound check box, and the button to leave. */
  options: VNode;
  PlayerIcon: (props: { icon: string }) => VNode;
  /**
   * Modal for as long as it is rendered. Escape calls `onCancel`, and a child with `autofocus` gets the focus. `buttons`
   * stay in view below the children, which scroll.
   */
  Dialog: (props: {
    title: string;
    onCancel: () => void;
    buttons?: ComponentChildren;
    children: ComponentChildren;
  }) => VNode;
}

/**
 * How people play a game. The page around it has the lobby, the clock, errors, the help window and the final ranks.
 * The left and right arrows move among the buttons in an element with `data-arrow-keys`.
 */
export interface LiveView {
  Table: (table: LiveTable) => VNode;
  /** The game's part of the manual. Default: its `rules.md`. */
  Help?: () => VNode;
}

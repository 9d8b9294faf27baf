// All that the service's pages know of the editor, whose script is large and is fetched only where it is needed.
import type { Diagnostic } from "../../../validator/types.js";
import type { PlayerInterface } from "../../../validator/game/types.js";
import type { Module } from "../../service/course/workbench/draft.js";

export type Mark = Pick<Diagnostic, "severity" | "message" | "line" | "column">;

export interface EditorOptions {
  game: PlayerInterface;
  /** Told of what the person types, and not of what `show` changes. */
  onEdit(text: string): void;
  onRun(): void;
}

export interface Editor {
  /** Each name keeps its own cursor and its own history of what can be undone. */
  show(module: Module, isReadOnly: boolean): void;
  /** They move with the text, until they are set anew. */
  mark(marks: readonly Mark[]): void;
  goTo(line: number): void;
  destroy(): void;
}

export interface EditorKit {
  mountEditor(parent: HTMLElement, options: EditorOptions): Editor;
  mountDiff(parent: HTMLElement, before: string, after: Module): { destroy(): void };
}

export interface WithEditorKit {
  cardroomEditor?: EditorKit;
}

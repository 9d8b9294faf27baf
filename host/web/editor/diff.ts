import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { lookOf, shadowOf } from "./look.js";
import type { EditorKit } from "./types.js";

export const mountDiff: EditorKit["mountDiff"] = (parent, before, { name, text }) =>
  new EditorView({
    parent: shadowOf(parent),
    doc: text,
    extensions: [
      lookOf(name, `The changes to ${name}`),
      EditorState.readOnly.of(true),
      unifiedMergeView({ original: before, mergeControls: false, collapseUnchanged: { margin: 3 } }),
    ],
  });

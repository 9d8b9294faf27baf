// What the editor and the diff have in common. The colours are the page's, in light and in dark.
import { javascript } from "@codemirror/lang-javascript";
import { json } from "@codemirror/lang-json";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { isJsonName } from "../../../validator/intake/names.js";

/** The pages' policy forbids style elements. In a shadow root, CodeMirror adopts a style sheet and makes none. */
export const shadowOf = (parent: HTMLElement): ShadowRoot =>
  parent.shadowRoot ?? parent.attachShadow({ mode: "open" });

const tint = (colour: string, percent: number): string =>
  `color-mix(in oklab, var(${colour}) ${percent}%, transparent)`;

// CodeMirror's own marks are data: images, which the policy forbids too.
const markIn = (severity: string, colour: string): Record<string, Record<string, string>> => ({
  [`.cm-lintRange-${severity}`]: { backgroundImage: "none", textDecoration: `underline wavy var(${colour})` },
  [`.cm-lint-marker-${severity}`]: {
    content: "normal",
    margin: "0.25em 0",
    borderRadius: "50%",
    background: `var(${colour})`,
  },
});

const THEME = EditorView.theme({
  "&": { height: "100%", maxHeight: "inherit", background: "var(--panel)", fontSize: "0.875rem" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters, .cm-panels, .cm-tooltip": { border: "0", background: "var(--page)", color: "var(--muted)" },
  ".cm-tooltip": { maxWidth: "min(36rem, 90vw)", border: "1px solid var(--line)", color: "var(--text)" },
  ".cm-button, .cm-textfield": { background: "var(--panel)", color: "var(--text)", fontSize: "inherit" },
  ".cm-activeLine, .cm-activeLineGutter": { background: tint("--accent", 10) },
  ...markIn("error", "--fault"),
  ...markIn("warning", "--bad"),
  "&.cm-merge-b .cm-changedLine": { background: tint("--good", 18) },
  "&.cm-merge-b .cm-changedText": { background: tint("--good", 45) },
  ".cm-deletedChunk": { background: tint("--bad", 18) },
  ".cm-deletedChunk del": { textDecoration: "line-through var(--muted)" },
  ".cm-deletedChunk .cm-deletedText": { background: tint("--bad", 45) },
  ".cm-collapsedLines::before, .cm-collapsedLines::after": { content: "none" },
  ".cm-collapsedLines": { background: "var(--page)", color: "var(--muted)" },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "light-dark(#7b2d9e, #d7a6f5)" },
  { tag: [tags.string, tags.regexp], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "light-dark(#9a4a00, #f5b87a)" },
  { tag: [tags.typeName, tags.className], color: "light-dark(#0b6480, #7fd0e8)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "light-dark(#1d4fb8, #9dbcff)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const lookOf = (name: string, label = name): Extension => [
  THEME,
  syntaxHighlighting(COLOURS),
  lineNumbers(),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  isJsonName(name) ? json() : javascript({ typescript: true }),
  EditorView.contentAttributes.of({ "aria-label": label }),
];

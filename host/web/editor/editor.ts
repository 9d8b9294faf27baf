import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Line, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap } from "@codemirror/view";
import { completionsFor } from "./completions.js";
import { lookOf, shadowOf } from "./look.js";
import type { EditorKit, EditorOptions, Mark } from "./types.js";

export const mountEditor: EditorKit["mountEditor"] = (parent, options) => {
  const view = new EditorView({ parent: shadowOf(parent) });
  const editing = editingWith(options);
  const setAside = new Map<string | undefined, EditorState>();
  let shown: string | undefined;

  return {
    show({ name, text }, isReadOnly) {
      if (name !== shown) {
        setAside.set(shown, view.state);
        const extensions = [lookOf(name), editing, EditorState.readOnly.of(isReadOnly)];
        view.setState(setAside.get(name) ?? EditorState.create({ doc: text, extensions }));
        view.dispatch({ scrollIntoView: true });
        shown = name;
      }
      follow(view, text);
    },
    mark: (marks) =>
      view.dispatch(
        setDiagnostics(
          view.state,
          marks.flatMap((mark) => placed(view.state, mark)),
        ),
      ),
    goTo(line) {
      const anchor = startOf(lineAt(view.state, line));
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
};

function editingWith(options: EditorOptions): Extension {
  return [
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    lintGutter(),
    autocompletion(),
    completionsFor(options.game),
    keymap.of([
      { key: "Mod-Enter", run: () => (options.onRun(), true) },
      // The draft saves itself, and the browser would offer to save the page.
      { key: "Mod-s", run: () => true },
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...lintKeymap,
    ]),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
        options.onEdit(state.doc.toString());
    }),
  ];
}

/** Only what differs is replaced, so the cursor stays where it was, and "undo" spares a teammate's work. */
function follow(view: EditorView, text: string): void {
  const [old, now] = [view.state.doc.toString(), view.state.toText(text).toString()];
  if (old === now) return;
  view.dispatch({
    changes: diff(old, now, { scanLimit: 500 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: now.slice(fromB, toB),
    })),
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  });
}

const lineAt = ({ doc }: EditorState, line: number): Line => doc.line(Math.min(line, doc.lines));

const startOf = ({ from, text }: Line): number => from + Math.max(0, text.search(/\S/));

function placed(state: EditorState, { severity, message, line: number, column }: Mark): Diagnostic[] {
  if (number === undefined) return [];
  const line = lineAt(state, number);
  if (column === undefined) return [{ severity, message, from: startOf(line), to: line.to }];
  const from = Math.min(line.from + column - 1, line.to);
  return [
    { severity, message, from, to: Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to)) },
  ];
}

// What the editor offers besides TypeScript's keywords and the names in scope: the game's routines and parameters.
import {
  completeAnyWord,
  type Completion,
  type CompletionSource,
  ifNotIn,
  insertCompletionText,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { javascriptLanguage, scopeCompletionSource } from "@codemirror/lang-javascript";
import type { ChangeSpec, Extension } from "@codemirror/state";
import type { PlayerInterface, Signature } from "../../../validator/game/types.js";

const NOT_CODE = ["LineComment", "BlockComment", "String"];

/** Those that a player has too. Only their names matter. */
const GLOBALS = { Math, JSON, Number, Map, Set, console: { log: String }, cardroom: { timeLeft: String } };

export function completionsFor(game: PlayerInterface): Extension {
  const sources = [routinesOf(game), parametersOf(game), scopeCompletionSource(GLOBALS), members];
  return sources.map((source) => javascriptLanguage.data.of({ autocomplete: ifNotIn(NOT_CODE, source) }));
}

/** No types are known here, so after a dot any word of the module may be meant. */
const members: CompletionSource = (context) =>
  context.matchBefore(/\.\w+/) ? completeAnyWord(context) : null;

/** A routine is written out whole where a function of the module may begin, and is a plain name elsewhere. */
function routinesOf({ signatures, declarations }: PlayerInterface): CompletionSource {
  return named((before) => {
    const begun = /^(export +)?(function +)?$/.exec(before);
    return Object.entries(signatures).map(([label, signature]) => {
      const completion = {
        label,
        type: "function",
        detail: spelt(signature),
        info: commentOn(label, declarations),
      };
      if (!begun) return completion;
      const missing = begun[2] ? "" : begun[1] ? "function " : "export function ";
      return snippetCompletion(
        `${missing}${label}${spelt(signature).replace(/[{}]/g, "\\$&")} {\n\t\${}\n}`,
        completion,
      );
    });
  });
}

function parametersOf({ parameterModule, constants, declarations }: PlayerInterface): CompletionSource {
  const types = [...declarations.matchAll(/^export (?:declare )?(?:interface|type) (\w+)/gm)].map(
    ([, name = ""]) => name,
  );
  const options = [...Object.keys(constants), ...types].map((label): Completion => ({
    label,
    type: label in constants ? "constant" : "type",
    detail: `from ${parameterModule}`,
    info: commentOn(label, declarations),
    apply(view, _completion, from, to) {
      view.dispatch(insertCompletionText(view.state, label, from, to));
      view.dispatch({
        changes: importOf(label, !(label in constants), parameterModule, view.state.doc.toString()),
      });
    },
  }));
  return named(() => options);
}

/** `optionsAfter` gets the line up to the name that is being typed. */
function named(optionsAfter: (before: string) => Completion[]): CompletionSource {
  return (context) => {
    const from = context.matchBefore(/\w+/)?.from ?? context.pos;
    const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
    if (before.endsWith(".") || (from === context.pos && !context.explicit)) return null;
    return { from, options: optionsAfter(before), validFor: /^\w*$/ };
  };
}

function importOf(name: string, isType: boolean, parameterModule: string, text: string): ChangeSpec {
  const imports = [...text.matchAll(/import\s*(type\s*)?\{([^}]*)\}\s*from\s*["']([^"']*)/g)].filter(
    ([, , , path]) => path?.includes(parameterModule),
  );
  if (imports.some(([, , names = ""]) => names.split(/\W+/).includes(name))) return [];
  const entry = isType ? `type ${name}` : name;
  const usable = imports.find(([, onlyTypes]) => !onlyTypes);
  return usable
    ? { from: text.indexOf("{", usable.index) + 1, insert: ` ${entry},` }
    : { from: 0, insert: `import { ${entry} } from "${parameterModule}";\n` };
}

const spelt = ({ parameters, answer }: Signature): string =>
  `(${parameters.map(({ name, type }) => `${name}: ${type}`).join(", ")}): ${answer?.type ?? "void"}`;

function commentOn(name: string, declarations: string): string | undefined {
  const comments = declarations.matchAll(
    /\/\*\*([^]*?)\*\/\s*(?:(?:export|declare|const|interface|type) )*(\w+)/g,
  );
  return [...comments]
    .find(([, , next]) => next === name)?.[1]
    ?.replace(/\n\s*\*?/g, "")
    .trim();
}

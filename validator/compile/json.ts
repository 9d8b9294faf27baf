import type { Location, TransformFailure } from "esbuild-wasm";
import ts from "./typescript.cjs";
import { transform } from "./bundler.js";
import { errorAt, type Finding, warningAt } from "./findings.js";
import { nodesOf } from "./nodes.js";

/** By what stands at the error. */
const ADVICE: [RegExp, string][] = [
  [/^\/[/*]|^#/, "Remove the comments, or keep the data in a .ts submodule."],
  [
    /^-?(NaN|Infinity|inf)/i,
    "JSON has only finite numbers. See why the program that wrote the file made this one.",
  ],
  [/^(True|False|None|')/, "If Python wrote this file, have it use json.dump, and not print or str."],
  [/^version .*git-lfs/, "This is a pointer of Git LFS. Hand in the file that it stands for."],
  [/^$/, "The file is empty or cut short. Write it again."],
];
const OTHER_ADVICE = "The file must be one JSON value, such as JSON.stringify writes.";

/** JSON of the same type, in which a long list is short, so that the checker need not read it all. Undefined if it is bad. */
export function outlineOf(json: string): string | undefined {
  const outline = (_key: string, value: unknown): unknown => {
    if (Array.isArray(value)) return [...new Map(value.map((item) => [JSON.stringify(item), item])).values()];
    return typeof value === "number" ? 0 : typeof value === "string" ? "" : value;
  };
  try {
    return JSON.stringify(JSON.parse(json, outline));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** What is wrong with bad JSON, and where. The words of V8's own error change with its version, and often name no place. */
export async function jsonError(file: ts.SourceFile): Promise<Finding> {
  const { errors } = await transform(file.text, { loader: "json" }).then(
    () => ({ errors: [] }),
    (failure: unknown) => failure as TransformFailure,
  );
  const { text = "It has a space that JSON does not allow", location } = errors[0] ?? {};
  const start = location ? offsetOf(location, file) : Math.max(0, file.text.search(/[^\S\t\n ]/));
  const [, advice = OTHER_ADVICE] = ADVICE.find(([found]) => found.test(file.text.slice(start))) ?? [];
  const span = { file, start: Math.min(start, file.text.trimEnd().length), length: 1 };
  return { severity: "error", code: "syntax", message: `This is not valid JSON: ${text}.`, advice, span };
}

/** esbuild counts columns in bytes. */
function offsetOf({ line, column, lineText }: Location, file: ts.SourceFile): number {
  return (file.getLineStarts()[line - 1] ?? 0) + Buffer.from(lineText).subarray(0, column).toString().length;
}

/** In Node, the data is a JSON module's only export. TypeScript also exports an object's members. */
export function checkJsonImport(specifier: ts.StringLiteralLike, json: ts.SourceFile): Finding | undefined {
  const { parent } = specifier;
  const clause = ts.isImportDeclaration(parent) ? parent.importClause : undefined;
  const bindings = clause?.namedBindings;
  if (!bindings || clause.phaseModifier === ts.SyntaxKind.TypeKeyword || takesOnlyDefault(bindings))
    return undefined;
  const advice = `Import it whole: import data from ${specifier.getText()};`;
  return json.text.startsWith("{")
    ? warningAt(
        bindings,
        "forbidden-import",
        "This works here, but in Node a JSON module has only a default export.",
        advice,
      )
    : errorAt(
        bindings,
        "forbidden-import",
        "This JSON is no object, so it has only a default export.",
        advice,
      );
}

function takesOnlyDefault(bindings: ts.NamedImportBindings): boolean {
  if (ts.isNamedImports(bindings))
    return bindings.elements.every(({ propertyName }) => propertyName?.text === "default");
  return [...nodesOf(bindings.getSourceFile())]
    .filter((node) => ts.isIdentifier(node) && node.text === bindings.name.text && node !== bindings.name)
    .every(({ parent }) => ts.isPropertyAccessExpression(parent) && parent.name.text === "default");
}

/** esbuild's own loader would make a variable of every member, which takes five times as long for a large table. */
export function jsonAsCode(json: string, withMembers: boolean): string {
  // In code, unlike in JSON, this one key sets the prototype, unless it is in brackets.
  const data = json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g, (whole, text: string, colon?: string) =>
    colon && JSON.parse(text) === "__proto__" ? `[${text}]${colon}` : whole,
  );
  const members = (withMembers ? Object.keys(JSON.parse(json) as object) : [])
    // Half a surrogate pair cannot be the name of an export.
    .filter((key) => key !== "default" && !/\p{Cs}/u.test(key))
    .map((key) => JSON.stringify(key))
    .map((key, place) => `const member${place} = data[${key}]; export { member${place} as ${key} };`);
  return [`const data = ${data};`, "export default data;", ...members].join("\n");
}

// What a student might do to a copy. Each takes a module's source and gives another.
import ts from "typescript";

const parse = (source) => ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest, true);

export function nodesIn(source, isWanted) {
  const found = [];
  const visit = (node) => {
    if (isWanted(node)) found.push(node);
    ts.forEachChild(node, visit);
  };
  visit(parse(source));
  return found;
}

/** The nodes must not overlap. */
function replaced(source, nodes, textFor) {
  let [text, from] = ["", 0];
  for (const node of nodes) {
    text += source.slice(from, node.getStart()) + textFor(node);
    from = node.end;
  }
  return text + source.slice(from);
}

/** Every name that the module declares, of variables, functions and members alike. */
export function renamed(source) {
  const isOwn = ({ parent }) => !ts.isPropertyAccessExpression(parent) && !ts.isImportSpecifier(parent);
  const declared = nodesIn(
    source,
    (node) => ts.isIdentifier(node) && node.parent.name === node && isOwn(node),
  );
  const names = new Map(declared.map(({ text }, index) => [text, `v${index}`]));
  const isLibrary = (node) =>
    ts.isPropertyAccessExpression(node.parent) &&
    node.parent.name === node &&
    (node.text in [] || node.text in Math);
  const uses = nodesIn(source, (node) => ts.isIdentifier(node) && names.has(node.text) && !isLibrary(node));
  return replaced(source, uses, ({ text }) => names.get(text));
}

export const withOtherConstants = (source) =>
  replaced(source, nodesIn(source, ts.isNumericLiteral), ({ text }) => `${Number(text) + 3}`);

/** It loses its types and its comments, and the compiler lays it out anew. */
export const untyped = (source) =>
  ts.transpile(source, {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    removeComments: true,
  });

export const statementsOf = (source) => parse(source).statements.map((statement) => statement.getText());

export const reordered = (source) => statementsOf(source).reverse().join("\n// All our own work\n");

/** A useless statement after every `nth` one within a function. */
export function withJunk(source, nth) {
  const simple = nodesIn(source, (node) => ts.isStatement(node) && node.parent && ts.isBlock(node.parent));
  const ends = simple.map(({ end }) => end).sort((a, b) => b - a);
  return ends
    .filter((_, index) => index % nth === nth - 1)
    .reduce((text, end) => `${text.slice(0, end)}\nvoid 0;${text.slice(end)}`, source);
}

/** A team's files, with its statements dealt out among three submodules. */
export function scattered(source, team) {
  const parts = [0, 1, 2].map((part) => statementsOf(source).filter((_, index) => index % 3 === part));
  return {
    [`${team}.ts`]: parts.map((_, part) => `export * from "./${team}Part${part}";`).join("\n"),
    ...Object.fromEntries(
      parts.map((statements, part) => [`${team}Part${part}.ts`, statements.join("\n\n")]),
    ),
  };
}

export const disguised = (source) => reordered(untyped(withOtherConstants(renamed(source))));

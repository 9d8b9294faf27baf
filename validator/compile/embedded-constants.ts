import ts from "./typescript.cjs";
import type { ModuleContract } from "../types.js";
import { type Finding, warningAt } from "./findings.js";
import { nodesOf } from "./nodes.js";

/** More numbers than this are a table, in which any of them may turn up by chance. */
const LONGEST_LIST = 16;

/** Warns of numbers that are written out, though the game may change them. */
export function embeddedConstants(file: ts.SourceFile, { embeddedConstants }: ModuleContract): Finding[] {
  return listsOfNumbers(file)
    .filter((list) => list.length <= LONGEST_LIST)
    .flat()
    .flatMap((number) => {
      const instead = embeddedConstants[Number(number.text)];
      if (instead === undefined) return [];
      const message = `The number ${number.getText()} may stand for something that changes from game to game.`;
      return [warningAt(number, "embedded-constant", message, `If so, use ${instead}.`)];
    });
}

/** Numbers are one list if they share a statement, or if their statements in one function differ only in values. */
function listsOfNumbers(file: ts.SourceFile): ts.NumericLiteral[][] {
  const lists = new Map<string, ts.NumericLiteral[]>();
  const keys = new Map<ts.Node, string>();
  for (const number of nodesOf(file)) {
    if (!ts.isNumericLiteral(number)) continue;
    const statement =
      ts.findAncestor(number, (node) => ts.isStatement(node) || ts.isClassElement(node)) ?? file;
    const key =
      keys.get(statement) ??
      `${ts.findAncestor(statement, ts.isFunctionLike)?.pos ?? ""} ${shapeOf(statement)}`;
    keys.set(statement, key);
    const list = lists.get(key) ?? [];
    lists.set(key, list);
    list.push(number);
  }
  return [...lists.values()];
}

/** Its first line, without numbers and strings. */
function shapeOf(statement: ts.Node): string {
  const [start = ""] = statement.getText().slice(0, 200).split("\n", 1);
  return start.replace(/-?\d[\w.]*|"[^"]*"|'[^']*'|\/\/.*|\s/g, "");
}

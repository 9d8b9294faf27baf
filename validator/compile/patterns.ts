// TypeScript lets some regular expressions pass that only a newer Node can read, such as /(?i:a)b/.
import { parse } from "acorn";
import ts from "./typescript.cjs";
import { type Finding, warningAt } from "./findings.js";
import { nodesOf } from "./nodes.js";

export function newerPatterns(file: ts.SourceFile): Finding[] {
  const message =
    "This regular expression is not valid in ES2023. It throws a SyntaxError on some versions of Node.";
  const advice = "Write it without flags inside it, and give each group a name of its own.";
  return [...nodesOf(file)].filter(isNewerPattern).map((node) => warningAt(node, "syntax", message, advice));
}

/** As a literal, such a pattern would make the whole bundle unreadable. As a call, it fails only where it is used. */
export const deferNewerPatterns: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const { factory } = context;
  function visit(node: ts.Node): ts.Node {
    if (!isNewerPattern(node)) return ts.visitEachChild(node, visit, context);
    const end = node.text.lastIndexOf("/");
    const parts = [node.text.slice(1, end), node.text.slice(end + 1)].map((part) =>
      factory.createStringLiteral(part),
    );
    return ts.setTextRange(
      factory.createNewExpression(factory.createIdentifier("RegExp"), undefined, parts),
      node,
    );
  }
  return ts.visitEachChild(file, visit, context);
};

function isNewerPattern(node: ts.Node): node is ts.RegularExpressionLiteral {
  if (!ts.isRegularExpressionLiteral(node)) return false;
  try {
    parse(node.text, { ecmaVersion: 2023 });
    return false;
  } catch {
    return true;
  }
}

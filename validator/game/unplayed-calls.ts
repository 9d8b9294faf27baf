import ts from "../compile/typescript.cjs";
import type { Diagnostic } from "../types.js";
import { type Layout, RULES_FILE } from "./layout.js";
import { placeOf, problemAt } from "./problems.js";
import { programOf } from "./program.js";

/** Without `yield*`, a question is never asked. TypeScript passes that, or else objects at length to the whole of `play`. */
export function unplayedCallsIn(layout: Layout): Diagnostic[] {
  const program = programOf(layout, [RULES_FILE]);
  const checker = program.getTypeChecker();
  const found: Diagnostic[] = [];
  function visit(node: ts.Node): void {
    const isDropped = ts.isExpressionStatement(node) || (ts.isYieldExpression(node) && !node.asteriskToken);
    const call = isDropped ? node.expression : undefined;
    if (
      call &&
      ts.isCallExpression(call) &&
      checker.getTypeAtLocation(call).getSymbol()?.name === "Generator"
    ) {
      const message = `Write \`yield*\`, with its star, before ${call.expression.getText()}. Otherwise it is never played.`;
      found.push(problemAt(layout.folder, placeOf(call), "type", message));
    }
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return found;
}

import ts from "./typescript.cjs";
import { type Finding, warningAt } from "./findings.js";
import { nodesOf } from "./nodes.js";

export const OLD_DECORATOR_ADVICE =
  "Players have standard decorators, which take (value, context) and go on a class or its members. " +
  '"experimentalDecorators" is off, whatever your tsconfig.json says. Rewrite it, or use a plain function.';

/** What the old kind calls its second parameter, where the standard kind gets an object. */
const MEMBER_NAME = /key|name|prop/i;

/** Finds old-style decorators whose types are so loose that they compile. They then get other arguments. */
export function oldDecorators(file: ts.SourceFile, checker: ts.TypeChecker): Finding[] {
  const message =
    "This decorator seems to expect (target, key, descriptor), but is called with (value, context).";
  return [...nodesOf(file)]
    .filter(ts.isDecorator)
    .filter(({ expression }) => {
      const [signature] = checker.getTypeAtLocation(expression).getCallSignatures();
      const [, second, third] = signature?.parameters ?? [];
      if (third || !second) return third !== undefined;
      return (
        MEMBER_NAME.test(second.name) && (checker.getTypeOfSymbol(second).flags & ts.TypeFlags.Any) !== 0
      );
    })
    .map((decorator) => warningAt(decorator, "old-decorator", message, OLD_DECORATOR_ADVICE));
}

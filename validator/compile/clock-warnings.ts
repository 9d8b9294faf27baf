import ts from "./typescript.cjs";
import { type Finding, warningAt } from "./findings.js";
import { isAmbient, nodesOf } from "./nodes.js";

const CLOCK_READINGS = ["Date.now", "performance.now", "cardroom.timeLeft"];

/** Finds what works on one clock and not on the other. A player is compiled once for both, so these only warn. */
export function clockWarnings(file: ts.SourceFile, checker: ts.TypeChecker): Finding[] {
  const isGlobal = (node: ts.Node, ...names: string[]): boolean =>
    ts.isIdentifier(node) &&
    names.includes(node.text) &&
    (checker.getSymbolAtLocation(node)?.declarations ?? []).every(isAmbient);
  const calls = [...nodesOf(file)].filter((node) => ts.isCallExpression(node) || ts.isNewExpression(node));

  const makesCode = ({ expression: callee }: (typeof calls)[number]): boolean =>
    isGlobal(
      ts.isPropertyAccessExpression(callee) && isGlobal(callee.expression, "globalThis")
        ? callee.name
        : callee,
      "eval",
      "Function",
    );
  const reading = calls.find(({ expression: callee, arguments: args = [] }) =>
    ts.isPropertyAccessExpression(callee)
      ? CLOCK_READINGS.some(
          (name) =>
            name.endsWith(`.${callee.name.text}`) && isGlobal(callee.expression, name.replace(/\..*/, "")),
        )
      : isGlobal(callee, "Date") && args.length === 0,
  );
  return [...calls.filter(makesCode).map(codeFromText), ...(reading ? [virtualClock(reading)] : [])];
}

const codeFromText = ({ expression }: ts.CallExpression | ts.NewExpression): Finding =>
  warningAt(
    expression,
    "code-from-text",
    `On the counted clock ${expression.getText()} throws, since the steps of code that is made from text cannot be counted.`,
    "Write that code as an ordinary function.",
  );

const virtualClock = (reading: ts.Node): Finding =>
  warningAt(
    reading,
    "virtual-clock",
    "Under these settings the clock advances 1 ms each time that it is read, and not with the work done.",
    'A search that watches it can pass the limit of CPU time, so count your work instead. If your course has "clock": "counted", give its settings with --config.',
  );

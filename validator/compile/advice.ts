// What to do about a type error. Where no advice is sure to fit, TypeScript's own words stand alone.
import ts from "./typescript.cjs";
import type { OpenSubmission } from "../intake/open-submission.js";
import type { ModuleContract } from "../types.js";
import { DeclarationSearch } from "./declaration-search.js";
import { OLD_DECORATOR_ADVICE } from "./decorators.js";
import { type Finding, type Span, spanOf } from "./findings.js";
import type { ModuleGraph } from "./module-graph.js";
import { nodeAt, nodesOf } from "./nodes.js";
import { createProgram, isBuiltIn } from "./program.js";
import type { TypeFinding } from "./type-check.js";

const TOO_NEW = "Players are written in ES2023, and this is newer. Do without it.";
const ONLY_ES_MODULES =
  'A player is an ES module: write "export" before each definition, and "import" to use it.';
const NO_PLATFORM =
  "A player runs in neither Node nor a browser. It has ES2023, console, performance.now and structuredClone.";
const PLATFORM_NAME =
  /^((set|clear)(Timeout|Interval|Immediate)|queueMicrotask|requestAnimationFrame|fetch|window|self|global|navigator|localStorage|alert|prompt|crypto|atob|btoa|Text(En|De)coder|URL|Worker|WebAssembly|NodeJS|Deno|Bun|__(dir|file)name)$/;

/** These and the numbers below are TypeScript's. */
const UNKNOWN_NAME = [2304, 2503, 2552, 2580, 2581, 2582, 2583, 2584, 2585, 2591, 2592, 2593, 2693, 18004];
const NO_DISPOSABLE = 2318;
const UNKNOWN_MEMBER = [2339, 2550, 2551];

const BY_NUMBER: [numbers: number[], advice: string][] = [
  [
    [2304, 2305, 2503, 2552, 2694, 2724, 18004],
    "Check the spelling, and that the name is declared where you look for it.",
  ],
  [[2339, 2551, 2353, 2561], "Check the spelling, and that the type has been given this member."],
  [[2580, 2581, 2582, 2584, 2591, 2592, 2593], NO_PLATFORM],
  [[1501, 2550, 2583], TOO_NEW],
  [
    [2322, 2345, 2739, 2740, 2741, 2769, 2820],
    "Change the value or its declared type, so that the two agree.",
  ],
  [[2554, 2555], "Give it the arguments that its definition asks for."],
  [[2448, 2449, 2450, 2729], "Move its declaration above this use."],
  [[2300, 2323, 2393, 2440, 2451], "Rename or remove one of the two."],
  [[2588], 'Declare it with "let".'],
  [[2632], "Only the module that declares it can change it. Export a function from there that does."],
  [[2306, 2459], 'In that file, write "export" before what other modules are to use.'],
  [[1203, 2309], ONLY_ES_MODULES],
  [
    [1184, 1232, 1233],
    "This belongs at the top level of the file. If it seems to be there, a } is missing above.",
  ],
  [[1206, 1238, 1239, 1240, 1241, 1270, 1271], OLD_DECORATOR_ADVICE],
];

export async function withAdvice(
  findings: TypeFinding[],
  submission: OpenSubmission,
  graph: ModuleGraph,
  contract: ModuleContract,
  checker: ts.TypeChecker,
): Promise<Finding[]> {
  const search = new DeclarationSearch(submission, graph, contract, checker);
  let latest: ts.TypeChecker | undefined;

  function isNewer(name: ts.Identifier): boolean {
    latest ??= createProgram(graph, contract, { library: "esnext" }).getTypeChecker();
    return latest.getSymbolAtLocation(name)?.declarations?.some(isBuiltIn) ?? false;
  }

  async function explained(finding: Finding, number: number): Promise<Finding> {
    if (number === NO_DISPOSABLE) return { ...finding, span: usingIn(finding.span), advice: TOO_NEW };
    const isMember = UNKNOWN_MEMBER.includes(number);
    const name = isMember || UNKNOWN_NAME.includes(number) ? nodeAt(finding.span) : undefined;
    const [, usual] = BY_NUMBER.find(([numbers]) => numbers.includes(number)) ?? [];
    if (!name || !ts.isIdentifier(name)) return { ...finding, advice: usual };

    const home = await (isMember ? search.homeOfMember(name) : search.homeOf(name));
    if (home)
      return {
        ...finding,
        message: `${finding.message} It is declared in ${home.file}.`,
        advice: home.advice,
      };
    const particular = isMember ? adviceOnIterator(name, checker) : adviceOnGlobal(name);
    if (particular !== undefined || isNewer(name)) return { ...finding, advice: particular ?? TOO_NEW };
    const lost = await search.lostReference();
    const hint =
      lost === undefined ? "" : ` If it is in ${lost}, which a /// <reference> names, hand that in too.`;
    return { ...finding, advice: usual && usual + hint };
  }

  const advised: Finding[] = [];
  for (const { number, ...finding } of findings)
    advised.push(
      number === undefined || finding.advice !== undefined ? finding : await explained(finding, number),
    );
  return advised;
}

function adviceOnGlobal({ text }: ts.Identifier): string | undefined {
  if (text === "module" || text === "exports") return ONLY_ES_MODULES;
  return PLATFORM_NAME.test(text) ? NO_PLATFORM : undefined;
}

function adviceOnIterator({ parent, text }: ts.Identifier, checker: ts.TypeChecker): string | undefined {
  if (!ts.isPropertyAccessExpression(parent)) return undefined;
  const next = checker.getTypeAtLocation(parent.expression).getNonNullableType().getProperty("next");
  if (!next?.declarations?.some(isBuiltIn)) return undefined;
  const array = `[...${parent.expression.getText().replace(/^[^]{40,}$/, "iterator")}]`;
  return `This is an iterator, which in ES2023 has no ${text}. Make an array of it first: ${array}.`;
}

/** TypeScript gives no place for what it lacks to check `using`. */
function usingIn(span: Span): Span {
  const found = [...nodesOf(span.file)].find(
    (node) => ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
  );
  return found ? spanOf(found) : span;
}

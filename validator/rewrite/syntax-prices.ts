// The price, in steps, of each piece of syntax, apart from the pieces inside it. A step is about a nanosecond of
// optimised code. docs/counted-clock.md has the table. A change needs a new `PRICES_VERSION`.
import type { AnyNode } from "acorn";

const BY_TYPE: Partial<Record<AnyNode["type"], number>> = {
  MemberExpression: 0.5,
  AssignmentExpression: 0.5,
  UpdateExpression: 0.5,
  UnaryExpression: 0.5,
  BinaryExpression: 0.5,
  LogicalExpression: 0.5,
  ConditionalExpression: 1,
  IfStatement: 1,
  SwitchCase: 1,
  CallExpression: 2,
  NewExpression: 6,
  ObjectExpression: 5,
  Property: 1,
  PropertyDefinition: 1,
  ArrayExpression: 6,
  ArrayPattern: 4,
  SpreadElement: 15,
  RestElement: 10,
  FunctionDeclaration: 5,
  FunctionExpression: 5,
  ArrowFunctionExpression: 5,
  ClassDeclaration: 1000,
  ClassExpression: 1000,
  AwaitExpression: 60,
  ThrowStatement: 1000,
};

const BY_OPERATOR: Partial<Record<string, number>> = {
  "/": 2,
  "%": 2,
  "**": 20,
  in: 10,
  instanceof: 3,
  delete: 40,
};

const STRING_JOINT = 15;
const REGULAR_EXPRESSION = 30;
const NEW_ERROR = 3000;
const NEW_COLLECTION = 50;

/** Built-ins whose work does not grow with anything. They are known by the name at the call, whoever owns it. */
const BY_METHOD = new Map<string, number>(
  Object.entries({
    5: "push pop at charAt charCodeAt",
    12: "get has next random sqrt log exp sin cos",
    25: "set add delete clear keys values entries substring trim startsWith endsWith pow bind",
    40: "toString toFixed test exec freeze create String Number parseInt parseFloat BigInt",
  }).flatMap(([steps, names]) => names.split(" ").map((name) => [name, Number(steps)] as const)),
);

/** For each time round. */
export const LOOP_PRICES = {
  WhileStatement: 1,
  DoWhileStatement: 1,
  ForStatement: 1,
  ForOfStatement: 3,
  ForInStatement: 15,
};
/** For the callee's side of a call. */
export const ENTRY_PRICE = 2;

export function priceOf(node: AnyNode): number {
  switch (node.type) {
    case "Literal":
      return node.regex ? REGULAR_EXPRESSION : 0;
    case "TemplateLiteral":
      return 2 * STRING_JOINT * node.expressions.length;
    case "CallExpression":
      return BY_METHOD.get(nameOf(node.callee)) ?? byType(node);
    case "NewExpression":
      if (nameOf(node.callee).endsWith("Error")) return NEW_ERROR;
      return /^(Weak)?(Map|Set)$/.test(nameOf(node.callee)) ? NEW_COLLECTION : byType(node);
    case "BinaryExpression":
    case "AssignmentExpression":
      if (node.operator.startsWith("+") && (isText(node.left) || isText(node.right))) return STRING_JOINT;
      return BY_OPERATOR[node.operator.replace(/=$/, "")] ?? byType(node);
    case "UnaryExpression":
      return BY_OPERATOR[node.operator] ?? byType(node);
    default:
      return byType(node);
  }
}

const byType = ({ type }: AnyNode): number => BY_TYPE[type] ?? 0;

/** Of a function or a method, as it is called. Empty if it has none. */
export function nameOf(callee: AnyNode): string {
  const last = callee.type === "MemberExpression" && !callee.computed ? callee.property : callee;
  return last.type === "Identifier" ? last.name : "";
}

/** As far as the syntax shows. */
function isText(node: AnyNode): boolean {
  if (node.type === "BinaryExpression") return node.operator === "+" && isLiteralText(node.right);
  return isLiteralText(node);
}

const isLiteralText = (node: AnyNode): boolean =>
  node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string");

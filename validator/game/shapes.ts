import ts from "../compile/typescript.cjs";
import type { Shape } from "./types.js";

const { TypeFlags } = ts;
const ANY: Shape = { kind: "any" };

/** A type that cannot cross into the sandbox, such as a function or a Map. */
export class NotJson extends Error {}

/** Where a type holds itself, the inner one may be anything. */
export function shapeOf(checker: ts.TypeChecker, type: ts.Type, within: readonly ts.Type[] = []): Shape {
  const inner = (member: ts.Type): Shape => shapeOf(checker, member, [...within, type]);
  const { flags } = type;
  if (flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Instantiable) && !(flags & TypeFlags.StringLike))
    return ANY;
  if (within.includes(type) || flags & TypeFlags.NonPrimitive) return ANY;
  if (type.isUnion()) return unionOf(type.types.map(inner));
  if (type.isStringLiteral() || type.isNumberLiteral()) return { kind: "literal", values: [type.value] };
  if (flags & TypeFlags.BooleanLiteral)
    return { kind: "literal", values: [checker.typeToString(type) === "true"] };
  if (flags & TypeFlags.Null) return { kind: "literal", values: [null] };
  if (flags & TypeFlags.Never) return { kind: "literal", values: [] };
  if (flags & TypeFlags.VoidLike) return { kind: "undefined" };
  if (flags & TypeFlags.NumberLike) return { kind: "number" };
  if (flags & TypeFlags.StringLike) return { kind: "string" };

  // Such as `string & { brand: "card" }`.
  const branded = type.isIntersection() && type.types.find((part) => !(part.flags & TypeFlags.Object));
  if (branded) return inner(branded);
  if (!(flags & TypeFlags.StructuredType) || type.getCallSignatures().length > 0) throw new NotJson();
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    const items = checker.getTypeArguments(type as ts.TypeReference).map(inner);
    const fixed = checker.isTupleType(type) ? (type as ts.TupleTypeReference).target.fixedLength : 0;
    const rest = items.slice(fixed);
    return { kind: "list", first: items.slice(0, fixed), rest: rest.length > 0 ? unionOf(rest) : undefined };
  }
  const others = type.getStringIndexType() ?? type.getNumberIndexType();
  const fields = type
    .getProperties()
    .map((field): [string, Shape] => [field.name, inner(checker.getTypeOfSymbol(field))]);
  return { kind: "object", fields, others: others && inner(others) };
}

function unionOf(shapes: readonly Shape[]): Shape {
  const values = shapes.flatMap((shape) => (shape.kind === "literal" ? shape.values : []));
  const members: Shape[] = shapes.filter(({ kind }) => kind !== "literal");
  if (values.length > 0) members.unshift({ kind: "literal", values });
  const [only, ...more] = members;
  return only && more.length === 0 ? only : { kind: "union", members };
}

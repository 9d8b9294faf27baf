// Deals, arguments and answers are plain data: what JSON can hold.
import { show } from "../base/show.js";
import { Objection } from "./game-error.js";

type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Many times quicker than `structuredClone`, which matters since every call's arguments are copied. */
export function copyOf<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy: Fields = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as Value;
}

/** The order of keys does not matter, and one that is undefined is as good as absent. */
export function isSameAsJson(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a) !== Array.isArray(b) || a.length !== b.length) return false;
  const agrees = (key: string): boolean => isSameAsJson(a[key], b[key]);
  return Object.keys(a).every(agrees) && Object.keys(b).every((key) => Object.hasOwn(a, key) || agrees(key));
}

const frozenDeals = new WeakSet();

/** Every team plays one deal, and it travels to workers and into run folders. So it must be data, and stay as it is. */
export function frozenDeal<Deal>(deal: Deal): Deal {
  if (isObject(deal) && frozenDeals.has(deal)) return deal;
  freeze(deal);
  if (isObject(deal)) frozenDeals.add(deal);
  return deal;
}

function freeze(value: unknown): void {
  const problem = whyNotData(value);
  if (problem !== undefined)
    throw new Objection(`A deal must be plain data, which JSON can hold, but this one has ${problem}.`);
  if (isObject(value)) for (const member of Object.values(Object.freeze(value))) freeze(member);
}

function whyNotData(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : show(value);
  if (!isObject(value))
    return ["function", "symbol", "bigint"].includes(typeof value) ? `a ${typeof value}` : undefined;
  if (Array.isArray(value)) return value.includes(undefined) ? "undefined in a list" : undefined;
  const kind = (Object.getPrototypeOf(value) as object | null)?.constructor.name ?? "Object";
  return kind === "Object" ? undefined : `an object of the class ${kind}`;
}

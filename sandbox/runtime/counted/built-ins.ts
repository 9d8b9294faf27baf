// Built-ins that walk or build something are replaced by ones that charge for it. A price at the place of the call
// would be dodged by `list["sort"]()`, by `call`, or by a second name for the function. Those that
// take a callback stay, since the callback pays for each item, and V8 would no longer inline them.
import { apply, defineBuiltIn, defineProperty, getPrototypeOf, keepFast } from "../captured.js";
import type { Meter } from "./meter.js";
import { lengthOf, propertiesIn } from "./prices.js";

/* eslint-disable prefer-rest-params -- V8 passes `arguments` on without making an array */

type BuiltIn = (this: unknown, a?: unknown, b?: unknown, c?: unknown) => unknown;
/** Makes a built-in charge for its work. */
type Pricing = (meter: Meter, original: BuiltIn, name: string) => BuiltIn;

const { clz32 } = Math;

/** For work that is known beforehand, which may then be refused before it is begun. */
const before =
  (price: (receiver: unknown, a: unknown, b: unknown, c: unknown) => number): Pricing =>
  (meter, original, name) =>
    ({
      [name](this: unknown, a: unknown, b: unknown, c: unknown): unknown {
        meter.spend(price(this, a, b, c));
        return apply(original, this, arguments);
      },
    })[name] as BuiltIn;

const after =
  (price: (result: unknown, receiver: unknown, a: unknown) => number): Pricing =>
  (meter, original, name) =>
    ({
      [name](this: unknown, a: unknown): unknown {
        const result: unknown = apply(original, this, arguments);
        meter.spend(price(result, this, a));
        return result;
      },
    })[name] as BuiltIn;

const byReceiver = (base: number, each: number): Pricing => before((list) => base + each * lengthOf(list));
const byArgument = (base: number, each: number): Pricing => before((_, list) => base + each * lengthOf(list));
const byResult = (base: number, each: number): Pricing => after((list) => base + each * lengthOf(list));

/** A search stops at what it finds. `includes` does not say where, so a hit counts as half way. */
const bySearch = (each: number): Pricing =>
  after((found, list) => {
    const length = lengthOf(list);
    return (
      5 + each * (found === true ? length / 2 : typeof found === "number" && found >= 0 ? found : length)
    );
  });

const bySort = (each: number): Pricing =>
  before((list) => 50 + each * lengthOf(list) * (32 - clz32(lengthOf(list))));

/** For methods whose second and third arguments are a start and an end. */
const byRange = (each: number): Pricing =>
  before((list, _, start, end) => {
    const length = lengthOf(list);
    const span = placeIn(length, end, length) - placeIn(length, start, 0);
    return 20 + (span > 0 ? each * span : 0);
  });

/** Where an index falls, as the built-ins read it: a negative one counts from the end. */
function placeIn(length: number, index: unknown, otherwise: number): number {
  if (typeof index !== "number") return otherwise;
  if (index >= 0) return index < length ? index : length;
  return length + index > 0 ? length + index : 0;
}

function table(): [owner: object, names: string, pricing: Pricing][] {
  const TypedArray = getPrototypeOf(Int8Array) as { prototype: object };
  const join = after((text, list) => 30 + 20 * lengthOf(list) + lengthOf(text) / 4);
  return [
    [Array, "from", byResult(50, 15)],
    [Array.prototype, "indexOf lastIndexOf includes", bySearch(1)],
    [Array.prototype, "slice concat toReversed toSpliced with", byResult(20, 1)],
    [Array.prototype, "flat flatMap", after((flat, list) => 50 + 30 * (lengthOf(flat) + lengthOf(list)))],
    [Array.prototype, "fill copyWithin", byRange(2)],
    [Array.prototype, "reverse", byReceiver(10, 1)],
    [Array.prototype, "shift unshift splice", byReceiver(25, 1 / 8)],
    [Array.prototype, "sort toSorted", bySort(10)],
    [Array.prototype, "join", join],
    [TypedArray, "from", byResult(100, 5)],
    [TypedArray.prototype, "indexOf lastIndexOf includes", bySearch(1 / 2)],
    [TypedArray.prototype, "slice", byResult(100, 1 / 4)],
    [TypedArray.prototype, "toReversed with", byResult(100, 2)],
    [TypedArray.prototype, "fill copyWithin", byRange(1 / 8)],
    [TypedArray.prototype, "set", byArgument(20, 1 / 4)],
    [TypedArray.prototype, "reverse", byReceiver(20, 1 / 2)],
    [TypedArray.prototype, "sort toSorted", bySort(4)],
    [TypedArray.prototype, "join", join],
    [String.prototype, "indexOf lastIndexOf includes", bySearch(1 / 4)],
    [String.prototype, "split", after((parts, text) => 50 + 15 * lengthOf(parts) + lengthOf(text) / 4)],
    [String.prototype, "replace replaceAll match search normalize localeCompare", byReceiver(80, 2)],
    [String.prototype, "toLowerCase toUpperCase toLocaleLowerCase toLocaleUpperCase", byReceiver(20, 1 / 2)],
    [String.prototype, "repeat padStart padEnd", byResult(30, 1 / 4)],
    [Object, "keys values getOwnPropertyNames", byResult(20, 10)],
    [Object, "entries", byResult(50, 30)],
    [Object, "assign", after((_target, _receiver, target) => 30 + 15 * propertiesIn(target))],
    [Object, "fromEntries getOwnPropertyDescriptors", after((made) => 50 + 50 * propertiesIn(made))],
    [Reflect, "ownKeys", byResult(50, 10)],
    [Reflect, "apply", before((_, _function, _receiver, list) => 2 * lengthOf(list))],
    [Function.prototype, "apply", before((_, _receiver, list) => 2 * lengthOf(list))],
    [JSON, "parse", byArgument(150, 8)],
    [JSON, "stringify", byResult(150, 8)],
  ];
}

export function priceBuiltIns(meter: Meter): void {
  // Read first, since `split` is among those that are replaced.
  const rows = table().map(([owner, names, pricing]) => ({ owner, names: names.split(" "), pricing }));
  for (const { owner, names, pricing } of rows) {
    for (const name of names) {
      const original = (owner as Record<string, BuiltIn>)[name] as BuiltIn;
      const priced = pricing(meter, original, name);
      if (priced.length !== original.length) defineProperty(priced, "length", { value: original.length });
      defineBuiltIn(owner, name, priced);
    }
  }
  for (const owner of new Set(rows.map((row) => row.owner))) keepFast(owner);
}

// The prices, in steps, of what the runtime does for a player, and of what a player builds.
// docs/counted-clock.md has a table, and `units.ts` says what a change means.
import { apply, getOwnPropertyDescriptor, isArray } from "../captured.js";

export const RUNTIME_PRICES = {
  move: 3000,
  call: 300,
  /** Of the calls' JSON, if an argument is an array or an object. */
  character: 40,
  clock: 30,
  error: 3000,
  resumption: 15,
  builtInCallback: 20,
  logLine: 1000,
  clonedValue: 150,
};

const ARRAY_ITEM = 2;
const COLLECTION_ITEM = 30;
const COPIED_PROPERTY = 10;
const TYPED_ARRAY = 100;
const BYTES_PER_STEP = 16;

/* eslint-disable @typescript-eslint/unbound-method -- the getters are called through `apply` */
const { isView } = ArrayBuffer;
const getterOf = (owner: object, name: string): (() => number) =>
  getOwnPropertyDescriptor(owner, name)?.get as () => number;
const [RealMap, RealSet, RealBuffer] = [Map, Set, ArrayBuffer];
const mapSize = getterOf(Map.prototype, "size");
const setSize = getterOf(Set.prototype, "size");
const bufferBytes = getterOf(ArrayBuffer.prototype, "byteLength");
const typedArrayBytes = getterOf(Object.getPrototypeOf(Int8Array.prototype) as object, "byteLength");

/** Never negative, whatever the player claims. */
export function lengthOf(value: unknown): number {
  const length = (value as { length?: unknown } | null | undefined)?.length;
  return typeof length === "number" && length > 0 ? length : 0;
}

export function builtPrice(value: unknown): number {
  if (isArray(value)) return ARRAY_ITEM * lengthOf(value);
  if (isView(value)) return TYPED_ARRAY + sizeBy(typedArrayBytes, value) / BYTES_PER_STEP;
  if (value instanceof RealBuffer) return TYPED_ARRAY + sizeBy(bufferBytes, value) / BYTES_PER_STEP;
  return COLLECTION_ITEM * entriesIn(value);
}

/** Of a Map or a Set. 0 for anything else. */
function entriesIn(value: unknown): number {
  if (value instanceof RealMap) return sizeBy(mapSize, value);
  return value instanceof RealSet ? sizeBy(setSize, value) : 0;
}

export const copiedPrice = (value: object): number => COPIED_PROPERTY * propertiesIn(value);

export function propertiesIn(value: unknown): number {
  let count = 0;
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- this counts keys without making a list of them
  for (const _key in value as object) count++;
  return count;
}

/** 0 for what only looks like its kind, such as a proxy. */
function sizeBy(getter: () => number, value: unknown): number {
  try {
    return apply(getter, value, []);
  } catch {
    return 0;
  }
}

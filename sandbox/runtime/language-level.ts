import { deleteProperty, getPrototypeOf } from "./captured.js";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** ES2022, less what shows the real clock, the garbage collector or other threads. */
const GLOBALS = new Set(
  words(`
    globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt
    decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
    Object Function Boolean Symbol Number BigInt Math Date String RegExp JSON Promise Proxy Reflect
    Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
    Array Map Set WeakMap WeakSet ArrayBuffer DataView
    Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
    Float32Array Float64Array BigInt64Array BigUint64Array`),
);

/**
 * Members that are newer than ES2022. A test compares what is left with TypeScript's ES2022 library.
 * `Symbol.dispose` cannot be deleted, so only the type check keeps it from players.
 */
function laterMembers(): [owner: object, names: string][] {
  const TypedArray = getPrototypeOf(Int8Array) as { prototype: object };
  const iterator = getPrototypeOf(getPrototypeOf([].values()) as object) as object;
  return [
    [Array, "fromAsync"],
    [Array.prototype, "findLast findLastIndex toReversed toSorted toSpliced with"],
    [TypedArray.prototype, "findLast findLastIndex toReversed toSorted with"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "setFromBase64 setFromHex toBase64 toHex"],
    [ArrayBuffer.prototype, "detached maxByteLength resizable resize transfer transferToFixedLength"],
    [DataView.prototype, "getFloat16 setFloat16"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
    [
      Set.prototype,
      "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union",
    ],
    [String.prototype, "isWellFormed toWellFormed"],
    [RegExp, "escape"],
    [Promise, "try withResolvers"],
    [Math, "f16round sumPrecise"],
    [JSON, "isRawJSON rawJSON"],
    [Error, "isError"],
    [iterator, "constructor drop every filter find flatMap forEach map reduce some take toArray"],
  ];
}

/** Makes every Node version look the same, so that a player that runs at home runs at school. */
export function fixLanguageLevel(): void {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!GLOBALS.has(name)) deleteProperty(globalThis, name);
  }
  for (const [owner, names] of laterMembers()) {
    for (const name of names.split(" ")) deleteProperty(owner, name);
  }
}

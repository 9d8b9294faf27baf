// All that a player may find on the built-ins. What a newer Node adds is deleted, since it is not listed here.
import { deleteProperty, getPrototypeOf, keepFast, ownKeys } from "./captured.js";

/** ES2023, less what shows the real clock, the garbage collector or other threads. */
const GLOBALS = `
  globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
  Object Function Boolean Symbol Number BigInt Math Date String RegExp JSON Promise Proxy Reflect
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  Array Map Set WeakMap WeakSet ArrayBuffer DataView
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array`;

/** Any built-in may have these. */
const COMMON = "length name prototype constructor message toString toLocaleString valueOf BYTES_PER_ELEMENT";
const SYMBOLS = `
  asyncIterator hasInstance isConcatSpreadable iterator match matchAll replace search species split toPrimitive
  toStringTag unscopables`;

const LIST = `
  at copyWithin entries every fill filter find findIndex findLast findLastIndex forEach includes indexOf join keys
  lastIndexOf map reduce reduceRight reverse slice some sort toReversed toSorted values with`;

/** By a global's name: its own members, and those of its prototype. A test compares them with TypeScript's ES2023. */
const MEMBERS: Partial<Record<string, [own: string, ofPrototype?: string]>> = {
  Object: [
    `assign create defineProperties defineProperty entries freeze fromEntries getOwnPropertyDescriptor
     getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols getPrototypeOf hasOwn is isExtensible
     isFrozen isSealed keys preventExtensions seal setPrototypeOf values`,
    `__defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__ __proto__ hasOwnProperty isPrototypeOf
     propertyIsEnumerable`,
  ],
  Function: ["", "apply arguments bind call caller"],
  Symbol: [`for keyFor ${SYMBOLS}`, "description"],
  Number: [
    `EPSILON MAX_SAFE_INTEGER MAX_VALUE MIN_SAFE_INTEGER MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY isFinite
     isInteger isNaN isSafeInteger parseFloat parseInt`,
    "toExponential toFixed toPrecision",
  ],
  BigInt: ["asIntN asUintN"],
  Math: [
    `E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp
     expm1 floor fround hypot imul log log10 log1p log2 max min pow random round sign sin sinh sqrt tan tanh trunc`,
  ],
  Date: [
    "UTC now parse",
    `getDate getFullYear getHours getMilliseconds getMinutes getMonth getSeconds getUTCDate getUTCFullYear getUTCHours
     getUTCMilliseconds getUTCMinutes getUTCMonth getUTCSeconds setDate setFullYear setHours setMilliseconds setMinutes
     setMonth setSeconds setUTCDate setUTCFullYear setUTCHours setUTCMilliseconds setUTCMinutes setUTCMonth
     setUTCSeconds getDay getUTCDay getTime setTime getYear setYear
     getTimezoneOffset toDateString toGMTString toISOString toJSON toLocaleDateString toLocaleTimeString toTimeString
     toUTCString`,
  ],
  String: [
    "fromCharCode fromCodePoint raw",
    `anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fixed fontcolor fontsize includes indexOf
     italics lastIndexOf link localeCompare match matchAll normalize padEnd padStart repeat replace replaceAll search
     slice small split startsWith strike sub substr substring sup toLocaleLowerCase toLocaleUpperCase toLowerCase
     toUpperCase trim trimEnd trimLeft trimRight trimStart`,
  ],
  // `unicodeSets` is later, but deleting any member of this prototype slows all matching.
  RegExp: [
    "$1 $2 $3 $4 $5 $6 $7 $8 $9 $_ $& $+ $` $' input lastMatch lastParen leftContext rightContext",
    "compile dotAll exec flags global hasIndices ignoreCase multiline source sticky test unicode unicodeSets",
  ],
  JSON: ["parse stringify"],
  Promise: ["all allSettled any race reject resolve", "catch finally then"],
  Proxy: ["revocable"],
  Reflect: [
    `apply construct defineProperty deleteProperty get getOwnPropertyDescriptor getPrototypeOf has isExtensible
     ownKeys preventExtensions set setPrototypeOf`,
  ],
  Error: ["captureStackTrace stackTraceLimit"],
  Array: ["from isArray of", `${LIST} concat flat flatMap pop push shift splice toSpliced unshift`],
  Map: ["", "clear delete entries forEach get has keys set size values"],
  Set: ["", "add clear delete entries forEach has keys size values"],
  WeakMap: ["", "delete get has set"],
  WeakSet: ["", "add delete has"],
  ArrayBuffer: ["isView", "byteLength slice"],
  DataView: [
    "",
    `buffer byteLength byteOffset getInt8 getUint8 getInt16 getUint16 getInt32 getUint32 getFloat32 getFloat64
     getBigInt64 getBigUint64 setInt8 setUint8 setInt16 setUint16 setInt32 setUint32 setFloat32 setFloat64 setBigInt64
     setBigUint64`,
  ],
};

/** What a V8 has beyond the lists: an object's place in `builtIns`, and places among its keys. */
export type Extras = [owner: number, keys: number[]][];

/** It is the same for every context of a process, and dear enough to be worth finding only once. */
export function findExtras(): Extras {
  const symbols = wordsIn(SYMBOLS).map((name) => Reflect.get(Symbol, name) as symbol);
  return builtIns().flatMap(([owner, ...lists], place): Extras => {
    const allowed = new Set<PropertyKey>([...lists.flatMap(wordsIn), ...symbols]);
    const keys = ownKeys(owner).flatMap((key, index) => (allowed.has(key) ? [] : [index]));
    return keys.length > 0 ? [[place, keys]] : [];
  });
}

/**
 * Makes every Node version look the same, so that a player that runs at home runs at school.
 * `Symbol.dispose` cannot be deleted, so only the type check keeps it from players.
 */
export function removeExtras(extras: Extras): void {
  const owners = builtIns();
  for (const [place, indices] of extras) {
    const [owner] = owners[place] as BuiltIn;
    const keys = ownKeys(owner);
    for (const index of indices) deleteProperty(owner, keys[index] as PropertyKey);
    keepFast(owner);
  }
}

const wordsIn = (text: string): string[] => text.match(/\S+/g) ?? [];

/** An object, with lists of the members that it may have. */
type BuiltIn = [owner: object, ...lists: string[]];

function builtIns(): BuiltIn[] {
  const found: BuiltIn[] = [[globalThis, GLOBALS]];
  const add = (owner: { prototype?: object }, own = "", ofPrototype = ""): void => {
    found.push([owner, COMMON, own]);
    if (owner.prototype) found.push([owner.prototype, COMMON, ofPrototype]);
  };
  for (const name of wordsIn(GLOBALS)) {
    const owner: unknown = Reflect.get(globalThis, name);
    if (owner === Object(owner) && owner !== globalThis) add(owner as object, ...(MEMBERS[name] ?? []));
  }
  add(getPrototypeOf(Int8Array) as object, "from of", `${LIST} buffer byteLength byteOffset set subarray`);

  // No global names the prototypes of iterators.
  const iterators = [
    [].values(),
    ""[Symbol.iterator](),
    "".matchAll(/(?:)/g),
    new Map().keys(),
    new Set().keys(),
  ];
  const generators = [function* () {}, async function* () {}].map(({ prototype }) => prototype as object);
  const prototypes = [...iterators, ...generators].map((iterator) => getPrototypeOf(iterator) as object);
  for (const prototype of prototypes) found.push([prototype, "constructor next return throw"]);
  for (const parent of new Set(prototypes.map(getPrototypeOf))) found.push([parent as object]);
  return found;
}

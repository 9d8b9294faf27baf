// All that a player may find on the built-ins. What a newer Node adds is deleted, since it is not listed here.
import { deleteProperty, getPrototypeOf, ownKeys } from "./captured.js";

/** ES2022, less what shows the real clock, the garbage collector or other threads. */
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
  at copyWithin entries every fill filter find findIndex forEach includes indexOf join keys lastIndexOf map reduce
  reduceRight reverse slice some sort values`;
const DATE_PARTS = "Date FullYear Hours Milliseconds Minutes Month Seconds";
const BINARY = "Int8 Uint8 Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64";
const prefixed = (prefixes: string[], names: string): string =>
  prefixes.map((prefix) => names.replace(/\w+/g, `${prefix}$&`)).join(" ");

/** By a global's name: its own members, and those of its prototype. A test compares them with TypeScript's ES2022. */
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
    `${prefixed(["get", "getUTC", "set", "setUTC"], DATE_PARTS)} getDay getUTCDay getTime setTime getYear setYear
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
  Array: ["from isArray of", `${LIST} concat flat flatMap pop push shift splice unshift`],
  Map: ["", "clear delete entries forEach get has keys set size values"],
  Set: ["", "add clear delete entries forEach has keys size values"],
  WeakMap: ["", "delete get has set"],
  WeakSet: ["", "add delete has"],
  ArrayBuffer: ["isView", "byteLength slice"],
  DataView: ["", `buffer byteLength byteOffset ${prefixed(["get", "set"], BINARY)}`],
};

/** Makes every Node version look the same, so that a player that runs at home runs at school. */
export function fixLanguageLevel(): void {
  keepOnly(globalThis, GLOBALS);
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const owner: unknown = Reflect.get(globalThis, name);
    if (owner === Object(owner) && owner !== globalThis)
      keepMembers(owner as object, ...(MEMBERS[name] ?? [""]));
  }
  keepMembers(
    getPrototypeOf(Int8Array) as object,
    "from of",
    `${LIST} buffer byteLength byteOffset set subarray`,
  );

  // No global names the prototypes of iterators.
  const iterators = [
    [].values(),
    ""[Symbol.iterator](),
    "".matchAll(/(?:)/g),
    new Map().keys(),
    new Set().keys(),
  ];
  const generators = [function* () {}, async function* () {}].map(({ prototype }) => prototype as object);
  for (const iterator of [...iterators, ...generators]) {
    const prototype = getPrototypeOf(iterator) as object;
    keepOnly(prototype, "constructor next return throw");
    keepOnly(getPrototypeOf(prototype) as object, "");
  }
}

function keepMembers(owner: { prototype?: object }, own: string, ofPrototype = ""): void {
  keepOnly(owner, `${COMMON} ${own}`);
  if (owner.prototype) keepOnly(owner.prototype, `${COMMON} ${ofPrototype}`);
}

/** `Symbol.dispose` cannot be deleted, so only the type check keeps it from players. */
function keepOnly(owner: object, names: string): void {
  for (const key of ownKeys(owner)) {
    const isListed =
      typeof key === "string"
        ? hasWord(names, key)
        : hasWord(SYMBOLS, key.description?.slice("Symbol.".length) ?? "");
    if (!isListed) deleteProperty(owner, key);
  }
}

/** Much quicker than a set of the words, which each new context would have to build. */
function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0 && word !== ""; at = text.indexOf(word, at + 1))
    if ((text[at - 1] ?? " ") <= " " && (text[at + word.length] ?? " ") <= " ") return true;
  return false;
}

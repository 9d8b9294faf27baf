import { apply, defineBuiltIn, defineProperty, keepFast } from "./captured.js";

/** What V8 takes under a worker's LC_ALL. */
const LOCALE = "en-US";

/** Each method that takes a locale, with that argument's place. */
const methods = (): [owner: object, name: string, place: number][] => [
  [String.prototype, "localeCompare", 1],
  [String.prototype, "toLocaleLowerCase", 0],
  [String.prototype, "toLocaleUpperCase", 0],
  [Number.prototype, "toLocaleString", 0],
  [BigInt.prototype, "toLocaleString", 0],
  [Date.prototype, "toLocaleString", 0],
  [Date.prototype, "toLocaleDateString", 0],
  [Date.prototype, "toLocaleTimeString", 0],
];

/** For Windows, where V8 heeds no LC_ALL and takes the user's locale, by which a player could sort differently. */
export function fixLocale(): void {
  for (const [owner, name, place] of methods()) {
    const original = (owner as Record<string, unknown>)[name] as (...args: unknown[]) => string;
    function fixed(this: unknown, ...args: unknown[]): string {
      if (args[place] === undefined) args[place] = LOCALE;
      return apply(original, this, args);
    }
    defineProperty(fixed, "name", { value: name });
    defineProperty(fixed, "length", { value: original.length });
    defineBuiltIn(owner, name, fixed);
    keepFast(owner);
  }
}

// A player may replace any built-in. The runtime's reports rely only on these, taken before it loads.

export const { apply, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } =
  Reflect;
export const { create, defineProperty, freeze, is, keys } = Object;
export const { isArray } = Array;
export const { isFinite } = Number;
export const { parse, stringify } = JSON;

// eslint-disable-next-line @typescript-eslint/unbound-method -- called through `apply`
const { slice: sliceText, charCodeAt } = String.prototype;

export function slice(text: string, start: number, end?: number): string {
  return apply(sliceText, text, [start, end]);
}

export function codeAt(text: string, index: number): number {
  return apply(charCodeAt, text, [index]);
}

export function cut(text: string, length: number): string {
  return text.length > length ? `${slice(text, 0, length)}…` : text;
}

/** Adds a property as the language adds its own: writable, configurable and not enumerable. */
export function defineBuiltIn(owner: object, name: string, value: unknown): void {
  defineProperty(owner, name, { value, writable: true, configurable: true });
}

// eslint-disable-next-line @typescript-eslint/unbound-method -- called through `apply`
const { toString: sourceOf } = Function.prototype;
const NATIVE_ENDING = "[native code] }";

export function isBuiltInFunction(value: unknown): value is (...args: unknown[]) => unknown {
  return (
    typeof value === "function" && slice(apply(sourceOf, value, []), -NATIVE_ENDING.length) === NATIVE_ENDING
  );
}

/** V8 takes a slow path to write to a typed array whose prototype is frozen. */
export const quickToWrite = <Numbers extends object>(numbers: Numbers): Numbers =>
  Object.setPrototypeOf(numbers, null) as Numbers;

/** Deleting a member makes V8 look the others up slowly, and inline none. Listing an heir's keys undoes that. */
export function keepFast(owner: object): void {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- only the listing matters
  for (const _key in create(owner) as object);
}

import type { Objection } from "../types.js";

/** An index that names no item of a list. `deed` has the index in it, and `owner` is whose list it is. */
export function noSuch(noun: string, index: number, count: number, deed: string, owner: string): Objection {
  const held = `${count} ${noun}${count === 1 || noun === "species" ? "" : "s"}`;
  const range = count === 1 ? `${noun} 0` : `${noun} 0 to ${count - 1}`;
  return {
    message: `${deed}, but ${owner} has ${count === 0 ? "none" : `${held}, counted from 0`}`,
    expected: count === 0 ? "another choice" : range,
    actual: `${noun} ${index}`,
  };
}

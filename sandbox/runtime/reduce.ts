import { ANSWER_LIMITS } from "../answer-limits.js";
import { cut, isArray, isFinite, keys, slice, stringify } from "./captured.js";
import type { Stop } from "./messages.js";

// What leaves the isolate is reduced to short JSON text here, on the player's own time.

const { depth: MAX_DEPTH, values: MAX_VALUES, text: MAX_TEXT } = ANSWER_LIMITS;
const MAX_MESSAGE = 500;
const MAX_STACK = 2000;

const RealPromise = Promise;
const RealString = String;

/** Stands for a value that JSON cannot hold. */
const exotic = (description: string): string => `{"$exotic":"${description}"}`;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(value instanceof RealPromise) && !isArray(value);
}

export function reduceAnswer(answer: unknown, fields: readonly string[] | undefined): string {
  let budget = MAX_VALUES;

  function reduce(value: unknown, depth: number): string {
    budget--;
    if (typeof value === "string") return stringify(cut(value, MAX_TEXT));
    if (typeof value === "number") return isFinite(value) ? `${value}` : exotic(`${value}`);
    if (typeof value === "boolean") return `${value}`;
    if (value === null) return "null";
    if (value === undefined) return exotic("undefined");
    if (typeof value !== "object") return exotic(`a ${typeof value}`);
    if (value instanceof RealPromise) return exotic("a promise");
    if (depth === MAX_DEPTH) return exotic("a value nested too deeply");

    let body = "";
    if (isArray(value)) {
      for (let index = 0; index < value.length && budget > 0; index++) {
        body += (index === 0 ? "" : ",") + reduce(value[index], depth + 1);
      }
      return `[${body}]`;
    }
    const names = depth === 0 && fields ? fields : keys(value);
    for (let index = 0; index < names.length && budget > 0; index++) {
      const name = names[index] ?? "";
      const member = reduce((value as Record<string, unknown>)[name], depth + 1);
      body += `${index === 0 ? "" : ","}${stringify(cut(name, MAX_TEXT))}:${member}`;
    }
    return `{${body}}`;
  }

  const reduced = reduce(answer, 0);
  return budget > 0 ? reduced : exotic("a value that is too large");
}

export function reduceStop({ cause, stack }: Stop): string {
  return `{"cause":"${cause}","stack":${stringify(slice(stack, -MAX_STACK))}}`;
}

export function reduceStack(stack: string): string {
  return stringify(slice(stack, 0, MAX_STACK));
}

export function reduceThrown(thrown: unknown): string {
  let message = "a value that cannot be shown";
  let stack = "";
  try {
    const trace = (thrown as { stack?: unknown } | null | undefined)?.stack;
    // The frames come after the message, which may be huge.
    if (typeof trace === "string") stack = slice(trace, -MAX_STACK);
    const isPlain = typeof thrown === "object" && typeof trace !== "string";
    message = cut(isPlain ? stringify(thrown) : RealString(thrown), MAX_MESSAGE);
  } catch {
    // Its getters or its toString threw too; the defaults say so.
  }
  return `{"message":${stringify(message)},"stack":${stringify(stack)}}`;
}

// Holds a game to its own `Player` type. A player that is called wrongly would fault, and be blamed for it.
import { ANSWER_LIMITS } from "../../sandbox/answer-limits.js";
import type { Shape, Signature } from "../../validator/game/types.js";
import { sum, times } from "../base/lists.js";
import { listed, plural, show } from "../base/show.js";
import { isObject } from "./data.js";
import { Objection } from "./game-error.js";
import type { Question } from "./game.js";

type Signatures = Readonly<Record<string, Signature>>;

export function requireNotification(signatures: Signatures, routine: string, args: readonly unknown[]): void {
  if (requireCall(signatures, routine, args).answer)
    throw new Objection(`${routine} returns an answer, so ask for it with choose, and not with table.tell.`);
}

export function requireQuestion(signatures: Signatures, { routine, args, among, count }: Question): void {
  const { answer } = requireCall(signatures, routine, args);
  if (!answer) throw new Objection(`${routine} returns void, so it cannot be asked. Use table.tell.`);
  if (!among) return;
  if (count === undefined && among.length === 0)
    throw new Objection(`${routine} is asked with no legal choice: "among" is empty.`);
  if (count !== undefined && !(Number.isInteger(count) && count >= 0 && count <= among.length))
    throw new Objection(
      `${routine} is asked with no legal choice: "count" is ${count}, and "among" has ${among.length}.`,
    );
  for (const option of among) {
    if (option === undefined)
      throw new Objection(`A choice of ${routine} is undefined. Use null for "none".`);
    const given = answerWith(option, count);
    if (!fits(given, answer.shape)) throw misfit(`A choice of ${routine}`, given, answer.type);
  }
}

/** As good as any answer that has this option, for its type and its size. */
const answerWith = (option: unknown, count: number | undefined): unknown =>
  count === undefined ? option : times(count, () => option);

/** Only a part of a large answer leaves the sandbox, so a player could not give such a choice. */
export function requireAnswerable({ routine, among = [], count }: Question): void {
  const { depth, values, text } = ANSWER_LIMITS;
  const sizeOf = (value: unknown, level: number): number => {
    if (!isObject(value)) return typeof value === "string" && value.length > text ? Infinity : 1;
    return level === depth ? Infinity : 1 + sum(Object.values(value).map((each) => sizeOf(each, level + 1)));
  };
  if (among.every((option) => sizeOf(answerWith(option, count), 0) < values)) return;
  throw new Objection(
    `A choice of ${routine} is too large. An answer has under ${values} values, in ${depth} levels, and no text over ${text} characters.`,
  );
}

function requireCall(signatures: Signatures, routine: string, args: readonly unknown[]): Signature {
  const signature = signatures[routine];
  if (!signature?.parameters)
    throw new Objection(`Player has no routine ${show(routine)}. It has ${listed(Object.keys(signatures))}.`);
  const { parameters } = signature;
  if (args.length > parameters.length)
    throw new Objection(
      `${routine} is given ${plural(args.length, "argument")}, but in Player it takes ${parameters.length}.`,
    );
  let index = 0;
  for (const { name, type, shape } of parameters) {
    const value = args[index++];
    if (!fits(value, shape)) throw misfit(`The argument ${name} of ${routine}`, value, type);
  }
  return signature;
}

function misfit(subject: string, value: unknown, type: string): Objection {
  const hint = /\{/.test(show(value)) ? " Even an extra field counts, since it could give a card away." : "";
  return new Objection(
    `${subject} is ${show(value)}, which is not of the type ${type} that Player has.${hint}`,
  );
}

function fits(value: unknown, shape: Shape): boolean {
  switch (shape.kind) {
    case "any":
      return true;
    case "number":
      return Number.isFinite(value);
    case "string":
      return typeof value === "string";
    case "undefined":
      return value === undefined;
    case "literal":
      return (shape.values as unknown[]).includes(value);
    case "union":
      for (const member of shape.members) if (fits(value, member)) return true;
      return false;
    case "list":
      return Array.isArray(value) && fitsList(value, shape);
    case "object":
      return isObject(value) && !Array.isArray(value) && fitsObject(value, shape);
  }
}

function fitsList(items: unknown[], { first, rest }: Extract<Shape, { kind: "list" }>): boolean {
  for (let index = 0; index < items.length || index < first.length; index++) {
    const shape = first[index] ?? rest;
    if (!shape || !fits(items[index], shape)) return false;
  }
  return true;
}

function fitsObject(value: Record<string, unknown>, shape: Extract<Shape, { kind: "object" }>): boolean {
  const { fields, others } = shape;
  for (const [name, field] of fields) if (!fits(value[name], field)) return false;
  for (const key in value) {
    if (value[key] === undefined || fields.some((field) => field[0] === key)) continue;
    if (!others || !fits(value[key], others)) return false;
  }
  return true;
}

// The forms of the two answers, and how a reply of any kind becomes a verdict.
import { z } from "zod";
import type { Violation } from "cardroom/game";
import { at } from "../../../base/lists.js";
import { exoticKind, show } from "../../../base/show.js";
import type { Feeding, Objection, Plan } from "../types.js";

/** Any number is well formed: whether it names something is for the rules to say. Adding 0 turns -0 into 0. */
const number = z.number("a number").overwrite((value) => value + 0);

const optionalList = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(item, "an array")
    .nullish()
    .transform((items) => items ?? []);

const growths = optionalList(z.object({ species: number, card: number }, "{ species, card }"));

export interface AnswerForm<Answer> {
  /** The type's name in the player module. */
  name: string;
  outline: string;
  fields: readonly string[];
  schema: z.ZodType<Answer>;
}

const plan = z.object({
  foodCard: number,
  newSpecies: optionalList(
    z.object({ card: number, traitCards: optionalList(number) }, "{ card, traitCards }"),
  ),
  replaceTraits: optionalList(
    z.object({ species: number, slot: number, card: number }, "{ species, slot, card }"),
  ),
  growPopulation: growths,
  growBody: growths,
});

export const ACTIONS: AnswerForm<Plan> = {
  name: "Actions",
  outline: "{ foodCard, newSpecies?, replaceTraits?, growPopulation?, growBody? }",
  fields: Object.keys(plan.shape),
  schema: plan,
};

export const FEEDING: AnswerForm<Feeding> = {
  name: "Feeding",
  outline:
    '{ kind: "eat", species }, { kind: "store", species, tokens }, ' +
    '{ kind: "attack", species, opponent, defender } or { kind: "pass" }',
  fields: ["kind", "species", "tokens", "opponent", "defender"],
  schema: z.discriminatedUnion(
    "kind",
    [
      z.object({ kind: z.literal("eat"), species: number }),
      z.object({ kind: z.literal("store"), species: number, tokens: number }),
      z.object({ kind: z.literal("attack"), species: number, opponent: number, defender: number }),
      z.object({ kind: z.literal("pass") }),
    ],
    '"eat", "store", "attack" or "pass"',
  ),
};

export function judgeReply<Answer>(
  form: AnswerForm<Answer>,
  reply: unknown,
  objectionTo: (answer: Answer) => Objection | undefined,
): { answer: Answer } | { violation: Violation } {
  const parsed = form.schema.safeParse(reply);
  if (!parsed.success) return { violation: malformation(form, reply, at(parsed.error.issues, 0)) };
  const objection = objectionTo(parsed.data);
  return objection ? { violation: { kind: "illegal-play", ...objection } } : { answer: parsed.data };
}

function malformation(
  { name, outline }: AnswerForm<unknown>,
  reply: unknown,
  { path, message: wanted }: z.core.$ZodIssue,
): Violation {
  const kind = "no-play";
  if (path.length === 0 || exoticKind(reply)) {
    const actual = show(reply);
    return {
      kind,
      message: `returned ${actual} instead of an object of type ${name}`,
      expected: outline,
      actual,
    };
  }
  const field = z.core.toDotPath(path);
  const found = show(path.reduce((value, key) => (value as Record<PropertyKey, unknown>)[key], reply));
  return {
    kind,
    message: `returned an object whose ${field} is ${found}, not ${wanted}`,
    expected: `${field}: ${wanted}`,
    actual: `${field}: ${found}`,
  };
}

/** For answers from a journal, which may be forged. */
export function requireLegal<Answer>(answer: Answer, objection: Objection | undefined): Answer {
  if (objection) throw new RangeError(`The player ${objection.message}`);
  return answer;
}

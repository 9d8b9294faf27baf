// The course's JSON forms. Each is a codec: `decode` reads the course's arrays, and `encode` writes them.
import { z } from "zod";
import { TRAITS } from "../rules/pieces.js";
import type { Card, Feeding, Growth, Plan, Species } from "../types.js";

export const natural = z.int().min(0);
const trait = z.enum(TRAITS);
/** In a player's reply. Whether it names anything is for the referee to say. */
const index = z.number();

export const labelled = <const Label extends string, Value extends z.ZodType>(
  label: Label,
  value: Value,
): z.ZodTuple<[z.ZodLiteral<Label>, Value], null> => z.tuple([z.literal(label), value]);

export const card = z.codec(z.tuple([z.int(), trait]), z.custom<Card>(), {
  decode: ([food, name]) => ({ food, trait: name }),
  encode: ({ food, trait: name }): [number, Card["trait"]] => [food, name],
});

const speciesForm = z.tuple([
  labelled("food", natural),
  labelled("body", natural),
  labelled("population", natural),
  labelled("traits", z.array(trait)),
  labelled("fat-food", natural).optional(),
]);

export const species = z.codec(speciesForm, z.custom<Species>(), {
  decode: ([[, food], [, body], [, population], [, traits], fat]) => {
    return { food, body, population, traits, fatFood: fat?.[1] ?? 0 };
  },
  encode({ food, body, population, traits, fatFood }) {
    const written: z.output<typeof speciesForm> = [
      ["food", food],
      ["body", body],
      ["population", population],
      ["traits", traits],
    ];
    if (fatFood > 0) written[4] = ["fat-food", fatFood];
    return written;
  },
});

const growths = z.array(
  z.codec(z.tuple([index, index]), z.custom<Growth>(), {
    decode: ([grown, paid]) => ({ species: grown, card: paid }),
    encode: (growth): [number, number] => [growth.species, growth.card],
  }),
);

const action4Form = z.tuple([
  index,
  growths,
  growths,
  z.array(z.tuple([index], index)),
  z.array(z.tuple([index, index, index])),
]);

export const action4 = z.codec(action4Form, z.custom<Plan>(), {
  decode: ([foodCard, growPopulation, growBody, boards, replacements]) => ({
    foodCard,
    newSpecies: boards.map(([paid, ...traitCards]) => ({ card: paid, traitCards })),
    replaceTraits: replacements.map(([changed, slot, paid]) => ({ species: changed, slot, card: paid })),
    growPopulation,
    growBody,
  }),
  encode: (plan): z.output<typeof action4Form> => [
    plan.foodCard,
    plan.growPopulation,
    plan.growBody,
    plan.newSpecies.map((bought) => [bought.card, ...bought.traitCards]),
    plan.replaceTraits.map((change) => [change.species, change.slot, change.card]),
  ],
});

const feedingForm = z.union([
  z.literal(false),
  index,
  z.tuple([index, index]),
  z.tuple([index, index, index]),
]);

export const feeding = z.codec(feedingForm, z.custom<Feeding>(), {
  decode(choice): Feeding {
    if (choice === false) return { kind: "pass" };
    if (typeof choice === "number") return { kind: "eat", species: choice };
    if (choice.length === 2) return { kind: "store", species: choice[0], tokens: choice[1] };
    return { kind: "attack", species: choice[0], opponent: choice[1], defender: choice[2] };
  },
  encode(choice): z.output<typeof feedingForm> {
    if (choice.kind === "pass") return false;
    if (choice.kind === "eat") return choice.species;
    if (choice.kind === "store") return [choice.species, choice.tokens];
    return [choice.species, choice.opponent, choice.defender];
  },
});

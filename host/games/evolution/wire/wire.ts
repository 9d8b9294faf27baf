// The course's protocol for a remote player. docs/evolution.md describes it.
import { z } from "zod";
import type { Breach, Call, Exchange, Heard, Listener, Wire } from "cardroom/game";
import { ACTIONS, type AnswerForm, FEEDING } from "../questions/answers.js";
import { CONSTANTS, mostFoodOn, roomForFat } from "../rules/pieces.js";
import type { Rules } from "../settings.js";
import type { Player, Species } from "../types.js";
import * as json from "./json.js";

type Routine = keyof Player;

function canExist(species: Species): boolean {
  const { food, body, population, traits, fatFood } = species;
  return (
    food <= population &&
    population <= CONSTANTS.MaxPopulation &&
    body <= CONSTANTS.MaxBody &&
    traits.length <= CONSTANTS.MaxTraits &&
    new Set(traits).size === traits.length &&
    (fatFood === 0 || (traits.includes("fat-tissue") && roomForFat(species) >= 0))
  );
}

const hand = z.array(json.card.refine(({ food, trait }) => Math.abs(food) <= mostFoodOn(trait)));
const row = z.array(json.species.refine(canExist));
const rows = z.array(row);

const startTurn = z.tuple([json.natural, json.natural, row, hand]);
const feed = z.tuple([json.natural, row, hand, json.natural, rows]);

interface Message {
  /** Completes the sentence "The message ...". */
  deed: string;
  /** What may come just before it. `undefined` is the sign-up. */
  follows: readonly (Routine | undefined)[];
  /** Between the message and the routine's arguments. */
  codec: z.ZodType<readonly unknown[]>;
  reply?: { expected: string; codec: z.ZodType; form: AnswerForm<unknown> };
}

const MESSAGES: Readonly<Record<Routine, Message>> = {
  StartTurn: {
    deed: "starts a turn",
    follows: [undefined, "ChooseActions", "Feed"],
    codec: z.codec(startTurn, z.custom<Parameters<Player["StartTurn"]>>(), {
      decode: ([wateringHole, bag, species, cards]): Parameters<Player["StartTurn"]> => [
        { wateringHole, bag, species, cards },
      ],
      encode: ([own]): z.output<typeof startTurn> => [own.wateringHole, own.bag, own.species, own.cards],
    }),
  },
  ChooseActions: {
    deed: "asks for actions",
    follows: ["StartTurn"],
    codec: z.tuple([rows, rows]),
    reply: {
      expected:
        "an Action4, [foodCard, [[species, card], …], [[species, card], …], [[card, …], …], [[species, slot, card], …]]",
      codec: json.action4,
      form: ACTIONS,
    },
  },
  Feed: {
    deed: "asks for a feeding",
    follows: ["ChooseActions", "Feed"],
    codec: z.codec(feed, z.custom<Parameters<Player["Feed"]>>(), {
      decode: ([bag, species, cards, wateringHole, others]): Parameters<Player["Feed"]> => [
        { wateringHole, bag, species, cards },
        others,
      ],
      encode: ([own, others]): z.output<typeof feed> => [
        own.bag,
        own.species,
        own.cards,
        own.wateringHole,
        others,
      ],
    }),
    reply: {
      expected: "false, species, [species, tokens] or [attacker, opponent, defender]",
      codec: json.feeding,
      form: FEEDING,
    },
  },
};

export const wire: Wire<Rules> = { welcome: "ok", exchangeOf, newListener };

function exchangeOf({ routine, args }: Call): Exchange {
  const { codec, reply } = MESSAGES[routine as Routine];
  const message = codec.encode(args);
  if (!reply) return { message };
  const read = (value: unknown): { answer: unknown } | undefined => {
    const { success, data } = reply.codec.safeParse(value);
    return success ? { answer: data } : undefined;
  };
  return { message, reply: { expected: reply.expected, read } };
}

function newListener(): Listener {
  let last: Routine | undefined;
  return {
    hear(value): Heard | Breach {
      const call = callOf(value);
      if (!call) return { breach: "has none of the protocol's three forms" };
      const { deed, follows, reply } = MESSAGES[call.routine];
      if (!follows.includes(last)) {
        return {
          breach: `${deed} ${last ? `right after one that ${MESSAGES[last].deed}` : "before the first turn"}`,
        };
      }
      last = call.routine;
      if (!reply) return { call };
      const replyWith = (answer: unknown): unknown => {
        const { success, data } = reply.form.schema.safeParse(answer);
        return success ? reply.codec.encode(data) : undefined;
      };
      return { call, replyWith };
    },
  };
}

/** The three messages differ in length, so at most one form fits. */
function callOf(value: unknown): (Call & { routine: Routine }) | undefined {
  for (const routine of Object.keys(MESSAGES) as Routine[]) {
    const { success, data } = MESSAGES[routine].codec.safeParse(value);
    if (success) return { routine, args: data };
  }
  return undefined;
}

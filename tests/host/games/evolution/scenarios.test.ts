// Each typical mistake is caught by the scenario that is named for it, in the trials that qualification plays.
import { expect, test } from "vitest";
import { evolution } from "../../../support/built-in.js";
import type { Deal } from "../../../../host/games/evolution/types.js";
import { times } from "../../../../host/base/lists.js";
import { QUALIFICATION_SEED, trialOf } from "../../../../host/contest/qualification/suite.js";
import { CORRECT, has, playerWith } from "./mistaken-player.js";
import { playOut, randomSeats, seatOf } from "./support.js";

type Parts = Partial<typeof CORRECT>;

function fails(name: string, parts: Parts): boolean {
  const scenario = evolution.scenarios.find((each) => each.name === name);
  return times(scenario.games, (index) => index + 1).some((number) => {
    const { deal, seats, seat } = trialOf(evolution, scenario, QUALIFICATION_SEED, [number]);
    const opponents = randomSeats(`${QUALIFICATION_SEED}/${name}/${number}`, seats);
    return (
      playOut(deal as Deal, opponents.with(seat - 1, seatOf(playerWith(parts)))).outcome.faults.length > 0
    );
  });
}

const never = () => false;
const buying = (purchases): Parts => ({ actions: (...known) => ({ foodCard: 0, ...purchases(...known) }) });
const spare = (cards) => [...cards.keys()].slice(1);

const ATTACK_MISTAKES: [mistake: string, caughtBy: string, parts: Parts][] = [
  ["forgets climbing", "climbing", { climbing: never }],
  ["forgets burrowing", "burrowing", { burrowing: never }],
  ["forgets herding", "herding", { herding: never }],
  [
    "attacks a herd of its own size",
    "herding",
    { herding: (a, d) => has(d, "herding") && a.population < d.population },
  ],
  ["forgets hard-shell", "hard-shell", { hardShell: never }],
  [
    "is one short of a shell",
    "hard-shell",
    { hardShell: (a, d) => has(d, "hard-shell") && a.body < d.body + 3 },
  ],
  [
    "always hunts as a pack",
    "hard-shell",
    { hardShell: (a, d) => has(d, "hard-shell") && a.body + a.population < d.body + 4 },
  ],
  ["lets a pack crack any shell", "pack-hunting", { ignoresDefences: (a) => has(a, "pack-hunting") }],
  ["forgets symbiosis", "symbiosis", { symbiosis: never }],
  [
    "looks for symbiosis on the left",
    "symbiosis",
    { symbiosis: (a, d, left) => CORRECT.symbiosis(a, d, undefined, left) },
  ],
  [
    "hears only calls from the left",
    "warning-call",
    { warningCall: (_a, _d, left) => has(left, "warning-call") },
  ],
  [
    "hears only calls from the right",
    "warning-call",
    { warningCall: (_a, _d, _l, right) => has(right, "warning-call") },
  ],
  ["lets ambush beat every defence", "ambush", { ignoresDefences: (a) => has(a, "ambush") }],
];

const TASTES: Record<string, typeof CORRECT.taste> = {
  first: () => 0,
  last: (_prey, place) => place,
  largest: ({ population, body }) => 8 * population + body,
  smallest: ({ population, body }) => -8 * population - body,
};

const OTHER_MISTAKES: typeof ATTACK_MISTAKES = [
  [
    "needs five cards",
    "short-hands",
    buying(() => ({ newSpecies: [{ card: 1, traitCards: [] }, { card: 4 }] })),
  ],
  [
    "gives a species every trait that it holds",
    "large-hands",
    buying(({ cards }) => {
      const distinct = spare(cards).filter(
        (card) => cards.findLastIndex((c) => c.trait === cards[card].trait) === card,
      );
      return { newSpecies: [{ card: distinct[0], traitCards: distinct.slice(1) }] };
    }),
  ],
  [
    "takes its best and its worst card for two",
    "equal-cards",
    buying(({ cards }) => {
      const foods = cards.map(({ food }) => food);
      const [foodCard, card] = [Math.max(...foods), Math.min(...foods)].map((food) => foods.indexOf(food));
      return { foodCard, newSpecies: [{ card }] };
    }),
  ],
  [
    "founds a species with any two traits",
    "one-trait-hands",
    buying(() => ({ newSpecies: [{ card: 1, traitCards: [2, 3] }] })),
  ],
  [
    "replaces without looking",
    "one-trait-hands",
    buying(() => ({ replaceTraits: [{ species: 0, slot: 0, card: 1 }] })),
  ],
  [
    "adds a trait by replacing",
    "no-traits",
    buying(({ species }) => ({ replaceTraits: [{ species: 0, slot: species[0].traits.length, card: 1 }] })),
  ],
  ["always grows a body", "full-grown", buying(() => ({ growBody: [{ species: 0, card: 1 }] }))],
  [
    "checks each growth by itself",
    "full-grown",
    buying(({ species }) => ({
      growPopulation: [1, 2].filter(() => species[0].population < 7).map((card) => ({ species: 0, card })),
    })),
  ],
  [
    "numbers a new species from 1",
    "many-species",
    buying(({ species }) => ({
      newSpecies: [{ card: 1 }],
      growBody: [{ species: species.length + 1, card: 2 }],
    })),
  ],
  [
    "has room for ten species",
    "many-species",
    buying(({ species }) => ({ foodCard: times(10, () => 0)[species.length] })),
  ],
  ["feeds the fed", "fed-species", { isHungry: () => true }],
  [
    "lets a carnivore graze when it has no prey",
    "no-prey",
    { withoutPrey: (species) => [{ kind: "eat", species }] },
  ],
  ["forgets what it has stored", "stored-fat", { tokens: ({ body }, hole) => Math.min(body, hole) }],
  ["stores nothing", "no-room-for-fat", { fewestTokens: 0 }],
  ["stores more than there is", "low-watering-hole", { tokens: ({ body, fatFood }) => body - fatFood }],
  ["divides by the watering hole", "famine", buying(({ wateringHole }) => ({ foodCard: 0 % wateringHole }))],
  [
    "drops empty rows",
    "wiped-out-opponents",
    { opponents: (others) => others.filter((row) => row.length > 0) },
  ],
  [
    "forgets that pack-hunting helps, and needs prey",
    "pack-hunting",
    {
      hardShell: (a, d) => has(d, "hard-shell") && a.body < d.body + 4,
      withoutPrey: () => [{ kind: "attack" }],
    },
  ],
  [
    "forgets that ambush helps, and needs prey",
    "ambush",
    {
      warningCall: (_a, ...row) => CORRECT.warningCall(undefined, ...row),
      withoutPrey: () => [{ kind: "attack" }],
    },
  ],
  [
    "numbers opponents from the starting player",
    "climbing",
    { opponents: (_others, before, after) => [...before, ...after] },
  ],
  ["needs a player before it", "every-seat", buying((_own, before) => ({ foodCard: 0 * before[0].length }))],
  [
    "needs a player after it",
    "every-seat",
    buying((_own, _before, after) => ({ foodCard: 0 * after[0].length })),
  ],
  ["needs an opponent", "few-opponents", { opponents: (others) => [[...others[0]], ...others.slice(1)] }],
];

test.each(ATTACK_MISTAKES)(
  "a player that %s fails %s, whatever prey it likes",
  (_mistake, caughtBy, parts) => {
    expect(Object.keys(TASTES).filter((name) => !fails(caughtBy, { ...parts, taste: TASTES[name] }))).toEqual(
      [],
    );
  },
);

test.each(OTHER_MISTAKES)("a player that %s fails %s", (_mistake, caughtBy, parts) => {
  expect(fails(caughtBy, parts)).toBe(true);
});

test("without a mistake, that player fails no scenario", () => {
  expect(evolution.scenarios.map(({ name }) => name).filter((name) => fails(name, {}))).toEqual([]);
});

test("only the mixtures are aimed at no mistake", () => {
  const aimed = [...ATTACK_MISTAKES, ...OTHER_MISTAKES].map(([, caughtBy]) => caughtBy);
  expect(evolution.scenarios.map(({ name }) => name).filter((name) => !aimed.includes(name))).toEqual([
    "mixtures",
  ]);
});

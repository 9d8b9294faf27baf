import type { Random, Scenario } from "cardroom/game";
import { at, inTurn, times } from "../../../base/lists.js";
import { CONSTANTS } from "../rules/pieces.js";
import type { Deal, Species, Trait } from "../types.js";
import { arranged, species } from "./arrange.js";

const { HardShellMargin } = CONSTANTS;

/** A hunter's opponents each have one of these rows. */
interface Hunt {
  hunter: Species;
  /** Has a species that a careless hunter takes for prey. */
  guarded: () => Species[];
  /** Has prey. By default, a guarded row without its traits. */
  open?: () => Species[];
}

/**
 * The dealer asks only a player with two options, so two rows are open. They look like the four guarded ones and
 * are mixed in with them, so that no taste in prey, such as the largest or the first, steers around the trap.
 */
function hunt(name: string, summary: string, set: (random: Random, index: number) => Hunt): Scenario<Deal> {
  return arranged(name, 8, summary, (random, index) => {
    const { hunter, guarded, open } = set(random, index);
    const unguarded = (): Species[] => [{ ...at(guarded(), 0), traits: [], fatFood: 0 }];
    return { own: [hunter], others: random.shuffled([...times(4, guarded), ...times(2, open ?? unguarded)]) };
  });
}

const anySize = (random: Random, ...traits: Trait[]): Species =>
  species(random.between(2, 5), random.between(0, 5), ...traits);

const carnivore = (random: Random, ...traits: Trait[]): Species =>
  species(random.between(3, 5), random.between(1, 5), "carnivore", ...traits);

/** A species between two others would hide which side a player forgot, so each game has one side only. */
function warned(random: Random, index: number, ...traits: Trait[]): Species[] {
  const row = [anySize(random, ...traits), anySize(random, "warning-call", "climbing")];
  return index % 2 === 0 ? row : row.reverse();
}

export const ATTACK_SCENARIOS = [
  hunt("climbing", "Only a climbing carnivore can attack a climbing species.", (random) => ({
    hunter: carnivore(random),
    guarded: () => [anySize(random, "climbing")],
  })),

  hunt("burrowing", "A burrowing species is safe once its food equals its population.", (random) => ({
    hunter: carnivore(random),
    guarded() {
      // Its fat feeds it before anybody is asked.
      const size = random.between(2, 5);
      return [{ ...species(size, size, "burrowing", "fat-tissue"), fatFood: size }];
    },
  })),

  hunt("herding", "A herd is safe from a carnivore whose population is the same or smaller.", (random) => {
    const hunter = carnivore(random);
    return {
      hunter,
      guarded: () => [species(hunter.population + random.pick([0, 0, 1, 2]), random.below(6), "herding")],
    };
  }),

  hunt(
    "hard-shell",
    `A hard shell needs an attacker whose body is larger by ${HardShellMargin} or more.`,
    (random) => {
      const hunter = species(random.between(3, 5), random.between(3, 5), "carnivore");
      const barelySafe = hunter.body - HardShellMargin + 1;
      return {
        hunter,
        guarded: () => [species(random.between(2, 5), barelySafe + random.pick([0, 0, 1, 2]), "hard-shell")],
      };
    },
  ),

  hunt(
    "pack-hunting",
    "A pack adds its population to its body. That cracks some hard shells, but not all.",
    (random) => {
      const hunter = species(random.between(3, 4), random.between(2, 3), "carnivore", "pack-hunting");
      const cracked = hunter.body + hunter.population - HardShellMargin;
      const shell = (body: number): Species[] => [species(random.between(2, 5), body, "hard-shell")];
      return { hunter, guarded: () => shell(cracked + random.between(1, 3)), open: () => shell(cracked) };
    },
  ),

  hunt("symbiosis", "Symbiosis protects a species whose right neighbour has a larger body.", (random) => ({
    hunter: carnivore(random),
    guarded() {
      const small = anySize(random, "symbiosis");
      return [small, species(random.between(2, 5), small.body + 1, "climbing")];
    },
    open: () => [anySize(random, "symbiosis")],
  })),

  hunt(
    "warning-call",
    "Warning-call protects the neighbours on both sides, but not its owner.",
    (random, index) => ({
      hunter: carnivore(random),
      guarded: () => warned(random, index),
      open: () => [anySize(random, "warning-call")],
    }),
  ),

  hunt("ambush", "Ambush gets past warning-call, and past no other defence.", (random, index) => ({
    hunter: carnivore(random, "ambush"),
    guarded: () => [anySize(random, "climbing")],
    open: () => warned(random, index),
  })),

  arranged(
    "wiped-out-opponents",
    6,
    "An opponent that has lost its last species stays in `others`, as an empty list.",
    (random, index) => ({
      own: [species(5, random.below(6), "carnivore")],
      others: times(inTurn([4, 5, 7], index), () => [species(1, random.below(6))]),
    }),
  ),
];

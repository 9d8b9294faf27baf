import { at } from "../../../base/lists.js";
import type { Row, Species, Trait } from "../types.js";
import { CONSTANTS, has } from "./pieces.js";

export interface Attack {
  attacker: Species;
  defender: Species;
  /** The defender's neighbours. */
  left: Species | undefined;
  right: Species | undefined;
}

interface Defence {
  trait: Trait;
  blocks(attack: Attack): boolean;
  /** Why it blocks this attack. */
  reason(attack: Attack): string;
}

const { HardShellMargin } = CONSTANTS;

const attackingBody = (attacker: Species): number =>
  attacker.body + (has(attacker, "pack-hunting") ? attacker.population : 0);

const DEFENCES: readonly Defence[] = [
  {
    trait: "warning-call",
    blocks: ({ attacker, left, right }) =>
      (has(left, "warning-call") || has(right, "warning-call")) && !has(attacker, "ambush"),
    reason: ({ left }) =>
      `the defender's ${has(left, "warning-call") ? "left" : "right"} neighbour has it, and the attacker lacks ambush`,
  },
  {
    trait: "burrowing",
    blocks: ({ defender }) => has(defender, "burrowing") && defender.food === defender.population,
    reason: ({ defender }) => `the defender's food equals its population of ${defender.population}`,
  },
  {
    trait: "climbing",
    blocks: ({ attacker, defender }) => has(defender, "climbing") && !has(attacker, "climbing"),
    reason: () => "the defender has it, and the attacker does not",
  },
  {
    trait: "hard-shell",
    blocks: ({ attacker, defender }) =>
      has(defender, "hard-shell") && attackingBody(attacker) < defender.body + HardShellMargin,
    reason: ({ attacker, defender }) =>
      `the attacker's body is ${attackingBody(attacker)}${has(attacker, "pack-hunting") ? " with pack-hunting" : ""}, ` +
      `and must be at least the defender's ${defender.body} plus ${HardShellMargin}`,
  },
  {
    trait: "herding",
    blocks: ({ attacker, defender }) =>
      has(defender, "herding") && attacker.population <= defender.population,
    reason: ({ attacker, defender }) =>
      `the attacker's population of ${attacker.population} is not above the defender's ${defender.population}`,
  },
  {
    trait: "symbiosis",
    blocks: ({ defender, right }) => has(defender, "symbiosis") && (right?.body ?? 0) > defender.body,
    reason: ({ defender, right }) =>
      `the right neighbour's body of ${right?.body ?? 0} is larger than the defender's ${defender.body}`,
  },
];

export const attackOn = (row: Row, defender: number, attacker: Species): Attack => ({
  attacker,
  defender: at(row, defender),
  left: row[defender - 1],
  right: row[defender + 1],
});

export const defenceAgainst = (attack: Attack): Defence | undefined =>
  DEFENCES.find((defence) => defence.blocks(attack));

/** Whether the attacker is hungry is another matter. */
export const isPossible = (attack: Attack): boolean =>
  has(attack.attacker, "carnivore") && !defenceAgainst(attack);

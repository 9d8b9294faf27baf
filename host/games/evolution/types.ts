import type { Card, Feeding, Growth, Replacement, Species, Trait } from "./EvolutionParam.js";

export type { Actions, Card, Feeding, Growth, Player, Situation, Species, Trait } from "./EvolutionParam.js";

/** `Actions` with nothing left out. */
export interface Plan {
  foodCard: number;
  newSpecies: { card: number; traitCards: number[] }[];
  replaceTraits: Replacement[];
  growPopulation: Growth[];
  growBody: Growth[];
}

/** One player's species, from left to right. */
export type Row = readonly Species[];

export interface Holdings {
  bag: number;
  species: Species[];
  cards: Card[];
}

export interface PlayerState extends Holdings {
  readonly seat: number;
  /** It has left this turn's feeding. */
  hasPassed: boolean;
}

/** A game as it stands. The rules change it in place. */
export interface Board {
  /** Those still in the game, in this turn's order. */
  players: PlayerState[];
  wateringHole: number;
  /** The top card first. */
  deck: Card[];
  /** Hears of each step before it is taken, and of each effect as it happens. */
  watch?: (event: Step | Effect) => void;
}

/** All the chance in one game. Only scenarios and their smaller forms start from anything but an empty table. */
export interface Deal {
  /** By seat. */
  players: readonly Holdings[];
  startingSeat: number;
  wateringHole: number;
  deck: readonly Card[];
  maxTurns: number | null;
  /** The hands already hold the first turn's cards. */
  isDealt?: true;
}

export type Step =
  | { step: "turn"; number: number }
  | { step: "actions"; player: PlayerState; plan: Plan }
  | { step: "traits" }
  | { step: "feeding"; player: PlayerState; feeding: Feeding; wasAsked: boolean }
  | { step: "removal"; player: PlayerState }
  | { step: "end-of-turn" }
  | { step: "end"; reason: "deck" | "turns" | "players" };

/** What befalls one species, which is given by its index. */
export type Effect = { player: PlayerState; species: number } & (
  | { effect: "founded" }
  | { effect: "bred" }
  /** With no trait to thank, it eats because its owner chose so. */
  | { effect: "ate"; thanksTo?: Trait }
  | { effect: "digested"; tokens: number }
  | { effect: "shrank"; cause: Loss; population: number }
  | { effect: "died"; cause: Loss; cards: number }
);

export type Loss = "attack" | "horns" | "hunger";

/** Why the rules forbid a well-formed answer. */
export interface Objection {
  /** Completes the sentence "The player ...". */
  message: string;
  expected: string;
  actual: string;
}

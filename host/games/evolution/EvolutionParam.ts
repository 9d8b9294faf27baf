// The host supplies these constants when a game starts. They are the same in every game.

/** The largest population of a species: 7. */
export declare const MaxPopulation: number;
/** The largest body of a species: 7. */
export declare const MaxBody: number;
/** How many traits a species can have: 3. */
export declare const MaxTraits: number;
/** By how much an attacker's body must exceed that of a defender with hard-shell, at least: 4. */
export declare const HardShellMargin: number;

export type Trait =
  | "ambush"
  | "burrowing"
  | "carnivore"
  | "climbing"
  | "cooperation"
  | "fat-tissue"
  | "fertile"
  | "foraging"
  | "hard-shell"
  | "herding"
  | "horns"
  | "long-neck"
  | "pack-hunting"
  | "scavenger"
  | "symbiosis"
  | "warning-call";

export interface Card {
  /** What it adds to the watering hole as a food card: -8 to 8 for carnivore, and -3 to 3 for the others. */
  food: number;
  trait: Trait;
}

export interface Species {
  /** What it has eaten in this turn. It is hungry while this is below its population. */
  food: number;
  body: number;
  population: number;
  /** No two are the same. */
  traits: Trait[];
  /** What it has stored in its fat-tissue: at most its body, and 0 without that trait. */
  fatFood: number;
}

/** What you have, and the food that is there for all. It is a copy, which you may change. */
export interface Situation {
  wateringHole: number;
  /** The food that your species ate in earlier turns. */
  bag: number;
  /** From left to right. There is at least one. Qualification also gives you species that you did not breed. */
  species: Species[];
  /** Your hand. When a turn starts, it has at least four cards. */
  cards: Card[];
}

/**
 * What `ChooseActions` returns. The dealer applies the fields in this order, and each list from its start.
 *
 * A card is an index into the hand that `StartTurn` gave you, and may be used once. A species is an index into
 * your species, with the new ones added at the end. All indexes count from 0.
 */
export interface Actions {
  /** The card that goes to the watering hole. */
  foodCard: number;
  newSpecies?: NewSpecies[];
  replaceTraits?: Replacement[];
  growPopulation?: Growth[];
  growBody?: Growth[];
}

export interface NewSpecies {
  /** The card that pays for it. */
  card: number;
  /** Up to `MaxTraits` more cards, whose traits it gets. It can never get a further trait. */
  traitCards?: number[];
}

export interface Replacement {
  species: number;
  /** An index into its `traits`: the one that gives way to the card's. */
  slot: number;
  card: number;
}

export interface Growth {
  species: number;
  /** The card that pays for 1 more. */
  card: number;
}

/** What `Feed` returns. `species` is an index into your own. */
export type Feeding =
  /** A hungry species without carnivore eats from the watering hole. */
  | { kind: "eat"; species: number }
  /** A species with fat-tissue stores at least 1 token, and no more than it has room for and the hole holds. */
  | { kind: "store"; species: number; tokens: number }
  /** A hungry carnivore attacks `others[opponent][defender]`. */
  | { kind: "attack"; species: number; opponent: number; defender: number }
  /** You are not asked again in this turn. This is always legal. */
  | { kind: "pass" };

/** The routines that a player's main module exports. */
export interface Player {
  /** A turn begins, and you have drawn your cards. `ChooseActions` comes next. */
  StartTurn: (situation: Situation) => void;
  /**
   * All players choose at once. You see the species of those who come before and after you in this turn, in
   * that order, as they are before anybody's actions. `before` is empty if you are the starting player.
   */
  ChooseActions: (before: Species[][], after: Species[][]) => Actions;
  /**
   * You have two or more ways to feed. `others` has each opponent's species, starting with the next player.
   * An opponent may have no species left, and one that was removed for a fault is not listed.
   */
  Feed: (situation: Situation, others: Species[][]) => Feeding;
}

import type { Random, Scenario } from "cardroom/game";
import { inTurn, times } from "../../base/lists.js";
import { deal, facesOf } from "./dealer.js";
import { type Rules, seatRange, STANDARD_RULES } from "./rules.js";
import type { Deal, Round } from "./types.js";

/** Where a trial departs from a standard game of two rounds. */
interface Variant extends Partial<Rules> {
  seats?: number;
  /** Deals the player on trial the deck's lowest or highest faces, so that it cannot steer around them. */
  holding?: "any" | "lowest" | "highest";
  hasFullStacks?: boolean;
}

function scenario(
  name: string,
  games: number,
  summary: string,
  vary: (index: number, random: Random) => Variant,
): Scenario<Deal> {
  return {
    name,
    games,
    summary,
    trial(index, random) {
      const variant = vary(index, random);
      const rules = { ...STANDARD_RULES, rounds: 2, bullLimit: 1000, ...variant };
      const seats = variant.seats ?? random.between(2, Math.min(4, seatRange(rules).max));
      const seat = random.between(1, seats);
      const rounds = times(rules.rounds, () => arrange(rules, seats, seat, random));
      return { deal: { ...deal({ ...rules, rounds: 0 }, seats, random), rounds }, seats, seat };
    },
  };
}

function arrange(rules: Rules & Variant, seats: number, seat: number, random: Random): Round {
  const faces = facesOf(rules);
  const ordered = { lowest: faces, highest: faces.toReversed(), any: random.shuffled(faces) };
  const deck = ordered[rules.holding ?? "any"];
  const own = random.shuffled(deck.slice(0, rules.handSize));
  const rest = random.shuffled(deck.slice(rules.handSize));
  const height = rules.hasFullStacks ? rules.stackHeight : 1;
  return {
    stacks: times(rules.stacks, () => rest.splice(0, height).sort((a, b) => a - b)),
    hands: times(seats, (index) => (index + 1 === seat ? own : rest.splice(0, rules.handSize))),
  };
}

export const SCENARIOS: readonly Scenario<Deal>[] = [
  scenario("low-cards", 6, "The hand holds the lowest faces, so no card fits a stack at first.", () => ({
    holding: "lowest",
  })),

  scenario("high-cards", 6, "The hand holds the highest faces, HighestFace among them.", () => ({
    holding: "highest",
  })),

  scenario("full-stacks", 6, "Every stack is full, so no card is safe.", () => ({ hasFullStacks: true })),

  scenario(
    "equal-bulls",
    6,
    "All cards bear the same bulls, and stacks tie. Only a face tells a card.",
    (index) => ({
      bulls: [2 + index, 2 + index],
      holding: index % 2 === 0 ? "lowest" : "any",
    }),
  ),

  scenario(
    "heavy-stacks",
    6,
    "The player must choose among full stacks of cards with up to 99 bulls.",
    (index) => ({
      bulls: index % 2 === 0 ? [7, 7] : [50, 99],
      holding: "lowest",
      hasFullStacks: true,
    }),
  ),

  scenario(
    "many-rounds",
    2,
    "Twelve rounds. Each is dealt from the whole deck, so cards come again.",
    () => ({
      rounds: 12,
    }),
  ),

  scenario("table-sizes", 9, "Every table size from two to ten, at which no card is left over.", (index) => ({
    seats: index + 2,
  })),

  scenario("other-hand-sizes", 6, "HandSize is not 10.", (index) => ({
    handSize: inTurn([1, 2, 5, 9, 11, 20], index),
  })),

  scenario("other-stack-counts", 6, "StackCount is not 4.", (index) => ({
    stacks: inTurn([1, 2, 3, 5, 7, 10], index),
    holding: index % 2 === 0 ? "lowest" : "any",
  })),

  scenario("other-stack-heights", 6, "MaxStackHeight is not 5.", (index) => ({
    stackHeight: inTurn([1, 2, 3, 6, 8, 10], index),
    hasFullStacks: true,
  })),

  scenario("other-decks", 6, "HighestFace is not 104.", (index) => ({
    cards: inTurn([24, 34, 50, 105, 200, 500], index),
    holding: index % 2 === 0 ? "any" : "highest",
  })),

  scenario("mixtures", 30, "All of the above at once, drawn at random.", (_index, random) => {
    const [seats, handSize] = [random.between(2, 10), random.between(1, 12)];
    const [stacks, stackHeight] = [random.between(1, 8), random.between(1, 8)];
    const fewest = random.between(1, 7);
    return {
      seats,
      handSize,
      stacks,
      stackHeight,
      cards: seats * handSize + stacks * stackHeight + random.between(0, 40),
      bulls: [fewest, random.between(fewest, 12)],
      bullLimit: random.between(1, 100),
      rounds: 3,
      holding: random.pick(["any", "lowest", "highest"]),
      hasFullStacks: random.pick([false, true]),
    };
  }),
];

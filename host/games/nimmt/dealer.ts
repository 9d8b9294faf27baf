import { times } from "../../base/lists.js";
import type { Random } from "cardroom/game";
import type { Rules } from "./rules.js";
import type { Constants, Deal, Round } from "./types.js";

export function deal(rules: Rules, seats: number, random: Random): Deal {
  const faces = facesOf(rules);
  const inPlay = rules.stacks + seats * rules.handSize;
  return {
    constants: constantsOf(rules),
    bulls: faces.map(() => random.between(...rules.bulls)),
    rounds: times(rules.rounds, () => roundFrom(random.sample(faces, inPlay), rules, seats)),
  };
}

export const facesOf = ({ cards }: Rules): number[] => times(cards, (index) => index + 1);

/** The stacks take the deck's first cards, and then each seat takes its whole hand. */
export function roundFrom(deck: readonly number[], { stacks, handSize }: Rules, seats: number): Round {
  return {
    stacks: deck.slice(0, stacks).map((face) => [face]),
    hands: times(seats, (index) => deck.slice(stacks + index * handSize, stacks + (index + 1) * handSize)),
  };
}

export function constantsOf(rules: Rules): Constants {
  return {
    HighestFace: rules.cards,
    HandSize: rules.handSize,
    StackCount: rules.stacks,
    MaxStackHeight: rules.stackHeight,
    BullLimit: rules.bullLimit,
  };
}

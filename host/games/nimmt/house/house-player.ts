import { cheapestStack } from "../stacks.js";
import type { Card, Player, Stack } from "../types.js";

/** Keeps the hand for a strategy, which has only to choose a card. */
export function housePlayer(choose: (hand: readonly Card[], stacks: Stack[]) => Card): Player {
  let hand: Card[] = [];
  return {
    StartRound: (dealt) => void (hand = dealt),
    TakeTurn(stacks) {
      const chosen = choose(hand, stacks);
      hand = hand.filter((card) => card !== chosen);
      return chosen;
    },
    ChooseStack: cheapestStack,
  };
}

// Team 14 keeps its middle cards for last, and sheds whichever end of its hand is further out.
import { HighestFace, type Card, type Player } from "NimmtParam";

let hand: Card[] = [];

const total = (cards: Card[]) => cards.map((card) => card.bulls).reduce((a, b) => a + b);

export const StartRound: Player["StartRound"] = (dealt) => {
  hand = dealt.sort((a, b) => a.face - b.face);
};

export const TakeTurn: Player["TakeTurn"] = () => {
  const isLowFurther = hand[0].face < HighestFace - hand[hand.length - 1].face;
  return hand.splice(isLowFurther ? 0 : -1, 1)[0];
};

export const ChooseStack: Player["ChooseStack"] = (stacks) => {
  const totals = stacks.map(total);
  return stacks[totals.indexOf(Math.min(...totals))];
};

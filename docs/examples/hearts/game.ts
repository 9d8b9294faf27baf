import { choose, chooseAll, defineGame, type Playing, type Table } from "cardroom/game";
import { bestOf, DECK, penaltyOf, sorted, suitOf } from "./cards.js";
import type { Card } from "./HeartsParam.js";

const SEATS = [1, 2, 3, 4];
const ALL_PENALTIES = 26;

const seatAfter = (seat: number, steps: number): number => ((seat - 1 + steps) % SEATS.length) + 1;
const without = (hand: Card[], cards: Card[]): Card[] => hand.filter((card) => !cards.includes(card));

export default defineGame({
  name: "hearts",
  title: "Hearts",
  seats: { min: 4, max: 4 },
  wins: "fewest-points",
  live: { openQuestions: ["Pass", "Play"] },

  deal({ random }) {
    const deck = random.shuffled(DECK);
    return { hands: SEATS.map(() => sorted(deck.splice(0, 13))), passSteps: random.between(1, 3) };
  },

  *play(deal, table) {
    for (const seat of SEATS) table.tell(seat, "Start", seat);
    const hands = yield* pass(table, deal.hands, deal.passSteps);
    const points = SEATS.map(() => 0);
    const played: Card[] = [];
    let leader = hands.findIndex((hand) => hand.includes("2C")) + 1;

    while (played.length < DECK.length) {
      const trick: Card[] = [];
      for (const seat of SEATS.map((_, steps) => seatAfter(leader, steps))) {
        const hand = without(hands[seat - 1], played);
        const among = legalCards(hand, trick, played);
        trick.push(yield* choose(table, { seat, routine: "Play", args: [hand, trick, among], among }));
      }
      const taker = seatAfter(leader, trick.indexOf(bestOf(trick)));
      for (const card of trick) points[taker - 1] += penaltyOf(card);
      for (const seat of SEATS) table.tell(seat, "Taken", trick, leader, taker);
      played.push(...trick);
      leader = taker;
    }
    return points.includes(ALL_PENALTIES) ? points.map((own) => ALL_PENALTIES - own) : points;
  },
});

/** Gives the hands after the pass. */
function* pass(table: Table, hands: Card[][], steps: number): Playing<Card[][]> {
  const passed = yield* chooseAll(
    table,
    SEATS.map((seat) => {
      const hand = hands[seat - 1];
      return { seat, routine: "Pass", args: [hand, seatAfter(seat, steps)], among: hand, count: 3 };
    }),
  );
  return SEATS.map((seat) => {
    const received = passed[seatAfter(seat, SEATS.length - steps) - 1];
    table.tell(seat, "Receive", received);
    return sorted([...without(hands[seat - 1], passed[seat - 1]), ...received]);
  });
}

/** `played` has the cards of the earlier tricks. Each rule gives way if it would leave no card. */
function legalCards(hand: Card[], trick: Card[], played: Card[]): Card[] {
  const only = (cards: Card[], isAllowed: (card: Card) => boolean): Card[] =>
    cards.some(isAllowed) ? cards.filter(isAllowed) : cards;
  const isHeart = (card: Card): boolean => suitOf(card) === "H";
  if (trick.length > 0) {
    const following = only(hand, (card) => suitOf(card) === suitOf(trick[0]));
    return only(following, (card) => played.length > 0 || penaltyOf(card) === 0);
  }
  return played.length === 0 ? ["2C"] : only(hand, (card) => !isHeart(card) || played.some(isHeart));
}

// Each player has a hidden hand of numbers. For each prize all bid one card at once, and the highest takes it.
// rules.md tells the students, and AuctionParam.ts says what their players must export.
import { chooseAll, defineGame } from "cardroom/game";
import { HandSize } from "./AuctionParam.js";

const HIGHEST_CARD = 40;
const HIGHEST_PRIZE = 10;

export interface Deal {
  /** By seat. */
  hands: number[][];
  prizes: number[];
}

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

export default defineGame({
  name: "auction",
  title: "Auction",
  seats: { min: 2, max: 5 },
  // At a live table, all may see who is still thinking about a bid.
  live: { openQuestions: ["Bid"] },

  // All chance is drawn here, beforehand. That lets every team play the very same deal.
  deal({ seats, random }): Deal {
    const deck = random.shuffled(upTo(HIGHEST_CARD));
    return {
      hands: upTo(seats).map(() => deck.splice(0, HandSize).sort((a, b) => a - b)),
      prizes: random.sample(upTo(HIGHEST_PRIZE), HandSize),
    };
  },

  // A player knows only what it is told and asked here, so a hand stays hidden unless you pass it on.
  *play(deal, table) {
    const seats = upTo(deal.hands.length);
    const points = seats.map(() => 0);
    let { hands } = deal;
    for (const seat of seats) table.tell(seat, "Start", seats.length, seat, deal.prizes);

    for (const prize of deal.prizes) {
      // Cardroom faults any answer that is not `among` these, and a stand-in plays on. So each bid is legal.
      const bids = yield* chooseAll(
        table,
        hands.map((hand, index) => ({ seat: index + 1, routine: "Bid", args: [prize, hand], among: hand })),
      );
      const winner = bids.indexOf(Math.max(...bids)) + 1;
      points[winner - 1] += prize;
      hands = hands.map((hand) => hand.filter((card) => !bids.includes(card)));
      for (const seat of seats) table.tell(seat, "Sold", prize, bids, winner);
    }
    return points;
  },
});

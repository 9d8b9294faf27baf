import { sum, times } from "../../../base/lists.js";
import { SEATS } from "../tiles.js";

/** What each seat gains, or below 0 pays. Every loser pays the score, and East pays and receives double. */
export function paymentsFor(score: number, winner: number, east: number): number[] {
  const seats = times(SEATS, (index) => index + 1);
  const owedBy = (loser: number): number => (loser === east || winner === east ? 2 * score : score);
  const winnings = sum(seats.filter((seat) => seat !== winner).map(owedBy));
  return seats.map((seat) => (seat === winner ? winnings : -owedBy(seat)));
}

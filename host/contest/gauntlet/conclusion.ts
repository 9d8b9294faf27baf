import { showScore } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import type { Differences } from "./differences.js";

export const signedScore = (value: number): string => `${value < 0 ? "-" : "+"}${showScore(Math.abs(value))}`;

/** `pairs` is how many games each of the two played. */
type Compared = Pick<Differences, "verdict" | "difference" | "differingGames"> & { pairs: number };

/** A comparison's verdict, in words. */
export function conclusionOf(
  first: string,
  second: string,
  { verdict, difference, differingGames, pairs }: Compared,
): string {
  const { value, low, high } = difference;
  const games = plural(pairs, "game");
  if (verdict === "same") return `${first} and ${second} made the same moves in all ${games}.`;
  if (verdict === "undecided") {
    return (
      `${first} and ${second} cannot be told apart yet: the first is ${signedScore(value)} from the second, ` +
      `and at 95% between ${signedScore(low)} and ${signedScore(high)}. They moved differently in ${differingGames.toLocaleString("en-US")} of ${games}.`
    );
  }
  const [least, most] = verdict === "better" ? [low, high] : [high, low];
  const by = (amount: number): string => showScore(Math.abs(amount));
  return `${first} is ${verdict} than ${second}, by ${by(value)} (at 95%, by ${by(least)} to ${by(most)}).`;
}

// What the command line and the staff's page both say.
import { decimal } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import type { CollusionFlag, CollusionResult } from "./types.js";

export const NO_VERDICT =
  "A flag is a reason to watch the games and read both teams' code. It is no proof, says nothing of who intended it, and changes no grade.";

/** A share from 0 to 1, as so many in 100. */
const inHundred = (share: number): string => decimal(100 * share, 1);

export function summaryOf({ flags, threshold }: CollusionResult): string {
  if (threshold === null) return "This tournament cannot tell whether any teams collude.";
  const found = flags.length === 0 ? "No pair stands out." : `${plural(flags.length, "thing")} to look at.`;
  return `${found} A difference of less than about ${decimal(100 * threshold, 0)} in 100 would not show.`;
}

export const headlineOf = ({ team, other, difference }: CollusionFlag): string =>
  `${team} does ${difference.value > 0 ? "better" : "worse"} when ${other} is at the table`;

export function evidenceOf({ team, other, present, absent, difference, games }: CollusionFlag): string {
  const { value, high } = difference;
  return (
    `In their ${plural(games, "game")} together, ${team} beat ${inHundred(present)} in 100 of its other opponents. ` +
    `Without ${other} it beat ${inHundred(absent)}. ` +
    `The difference is ${inHundred(Math.abs(value))}, give or take ${inHundred(high - value)}.`
  );
}

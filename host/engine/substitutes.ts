import type { Transcript } from "./transcript.js";

/** For people who look at a game. Undefined if it had no substitute. */
export function noteOnSubstitutes({ seats }: Transcript): string | undefined {
  const named = seats
    .filter(({ substitute }) => substitute)
    .map(({ team, seat }) => `${team} in seat ${seat}`);
  return named.length === 0
    ? undefined
    : `Substituting for a disqualified team, with a result that counts for nothing: ${named.join(", ")}.`;
}

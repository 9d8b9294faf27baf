import type { Call, CallRecord, LivePlay } from "cardroom/game";
import type { Play } from "./types.js";

export const live: LivePlay = {
  computer: "strong",
  tableSizes: [4, 2, 3, 5, 6],
  openQuestions: ["PlayCard"],
  pauseAfter: ({ routine }) => (routine === "InformPlay" ? "moment" : undefined),
  recap,
};

/** A player notes its own plays as it makes them. To a newcomer, those cards were dealt to the table instead. */
function recap(calls: readonly CallRecord[]): Call[] {
  const plays = calls.flatMap(({ routine, result }) => (routine === "PlayCard" ? [result as Play] : []));
  const isPlayed = ([symbol, suit]: unknown[]): boolean =>
    plays.some(({ CardSymbol, CardSuit }) => CardSymbol === symbol && CardSuit === suit);
  return calls.flatMap(({ routine, args, result }): Call[] => {
    if (routine === "DealToPlayer" && isPlayed(args)) return [];
    if (routine !== "PlayCard") return [{ routine, args }];
    const { CardSymbol, CardSuit, ScoreValue } = result as Play;
    return [{ routine: "DealToTable", args: [CardSymbol, CardSuit, ScoreValue] }];
  });
}

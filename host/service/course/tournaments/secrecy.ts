// The one place that takes out what a team may not see: another team's fault text, answers, cards and console.
import { faultedCalls } from "../../../engine/answers.js";
import type { Game } from "../../../engine/game.js";
import { type GameReport, seenFrom } from "../../../engine/transcript.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import type { Actor } from "../types.js";

const HIDDEN = "Only that team and the staff can see why.";

export function resultFor({ role, name }: Actor, result: TournamentResult): TournamentResult {
  if (role === "staff") return result;
  const excluded = result.excluded.map((entry) =>
    entry.team === name ? entry : { team: entry.team, stage: entry.stage, reason: HIDDEN },
  );
  return { ...result, excluded };
}

/** undefined if the team did not play in it. */
export function gameFor({ role, name }: Actor, game: Game, whole: GameReport): GameReport | undefined {
  if (role === "staff") return whole;
  const own = whole.transcript.seats.filter(({ team }) => team === name).map(({ seat }) => seat);
  return own.length === 0 ? undefined : gameForSeats(game, whole, own);
}

export function gameForSeats(game: Game, whole: GameReport, own: readonly number[]): GameReport {
  const report = seenFrom(game, whole, own);
  const { seats, calls } = report.transcript;

  // A bad answer is whatever its player chose to return, and is the last call before the stand-in's.
  const faulted = seats.filter(({ seat, fault }) => !own.includes(seat) && fault?.actual !== undefined);
  const badCalls = faultedCalls({ calls, seats: faulted });
  return {
    ...report,
    transcript: {
      ...report.transcript,
      calls: calls.map((call) => (badCalls.includes(call) ? { ...call, result: undefined } : call)),
      seats: seats.map((seat) =>
        own.includes(seat.seat)
          ? seat
          : { ...seat, console: [], fault: seat.fault && { kind: seat.fault.kind, message: HIDDEN } },
      ),
    },
  };
}

// From the time that a tournament may take, to the `limits.gameMs` that keeps it within that.
import type { Clock } from "../../../sandbox/types.js";
import { sum } from "../../base/lists.js";
import { plural, showDuration } from "../../base/show.js";

/** What the host adds to one seat of one game, mostly by making its context. */
export const HOST_MS_PER_SEAT = 1.5;

/** The CPU time to allow for a millisecond of each clock. docs/counted-clock.md has what players take. */
const CPU_MS: Record<Clock, number> = { cpu: 1, counted: 2 };

export interface Allowance {
  ms: number;
  workers: number;
  games: number;
  tableSizes: readonly number[];
  clock: Clock;
}

/** It holds even if every team uses all its time. 0 if no limit would do. */
export function gameMsToFit({ ms, workers, games, tableSizes, clock }: Allowance): number {
  const seats = (games * sum(tableSizes)) / tableSizes.length;
  const gameMs = ((ms * workers) / seats - HOST_MS_PER_SEAT) / CPU_MS[clock];
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(gameMs)) - 1);
  return gameMs >= 1 ? Math.floor(gameMs / unit) * unit : 0;
}

export function gameMsAdvice(allowance: Allowance): string {
  const { ms, workers, games } = allowance;
  const goal = `${plural(games, "game")} within ${showDuration(ms)} on ${plural(workers, "worker")}`;
  const gameMs = gameMsToFit(allowance);
  return gameMs === 0
    ? `No limits.gameMs is sure to keep ${goal}. Allow more time or workers, or play fewer deals.`
    : `To keep ${goal}, however long the teams think, set limits.gameMs to ${gameMs}.`;
}

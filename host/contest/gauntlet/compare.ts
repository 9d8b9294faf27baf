import { at } from "../../base/lists.js";
import type { Player } from "../../players/player.js";
import type { Job } from "../job.js";
import { conditionsOf } from "../settings/settings.js";
import { Alarm } from "../tournament/alarm.js";
import { Differences } from "./differences.js";
import { type Gauntlet, gamesThrough, playGauntlet } from "./gauntlet.js";
import { Scorecard } from "./scorecard.js";

export interface ComparisonLimits {
  seconds?: number | undefined;
  /** Stops here if there is nothing to decide: there is one candidate, or no game has differed. */
  dealsIfAlike?: number | undefined;
}

export interface Comparison {
  /** By candidate. */
  scorecards: Scorecard[];
  /** With two candidates. */
  differences: Differences | undefined;
  stoppedBy: "verdict" | "deals" | "time" | "user";
}

/** Plays one or two candidates through a gauntlet, until their difference is decided or a limit is reached. */
export async function compareIn(
  job: Job,
  gauntlet: Gauntlet,
  candidates: readonly Player[],
  { seconds = Infinity, dealsIfAlike = Infinity }: ComparisonLimits,
): Promise<Comparison> {
  const conditions = conditionsOf(job.game, job.settings, { keepConsole: false });
  const scorecards = candidates.map(() => new Scorecard());
  const differences = candidates.length === 2 ? new Differences(gauntlet.tableSizes) : undefined;
  const began = performance.now();
  const alarm = new Alarm(job.signal);
  const gamesIn = (deals: number): number => candidates.length * gamesThrough(gauntlet, deals);

  const playing = job.pool.withShare({ ...job, signal: alarm.signal }, async (share) => {
    for await (const { deal, outcomes } of playGauntlet(share, conditions, gauntlet, candidates)) {
      alarm.signal.throwIfAborted();
      scorecards.forEach((scorecard, place) => scorecard.add(at(outcomes, place)));
      differences?.add(deal, at(outcomes, 0), at(outcomes, 1));
      const verdict = differences?.verdict ?? "same";
      if (verdict === "better" || verdict === "worse") return "verdict";
      const lastDeal = Math.min(gauntlet.deals, verdict === "same" ? dealsIfAlike : Infinity);
      if (deal >= lastDeal) break;
      // Only now, so that there is one deal to go by, however short the time.
      const elapsedMs = performance.now() - began;
      alarm.setOnce(1000 * seconds - elapsedMs);
      const dealsInTime = Math.max(deal, Math.ceil((deal * 1000 * seconds) / elapsedMs));
      job.progress({
        stage: "comparing",
        done: gamesIn(deal),
        total: gamesIn(Math.min(lastDeal, dealsInTime)),
      });
    }
    return "deals";
  });
  try {
    // The interval holds at any stop, so whoever loses patience still gets what is known.
    const stoppedBy = await playing.catch((error: unknown) =>
      job.signal?.aborted && at(scorecards, 0).deals > 0 ? ("user" as const) : alarm.explain(error),
    );
    return { scorecards, differences, stoppedBy };
  } finally {
    alarm.clear();
  }
}

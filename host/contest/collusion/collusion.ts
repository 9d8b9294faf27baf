import { setImmediate } from "node:timers/promises";
import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { finishedAttempt } from "../tournament/result.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { gamesToWatch } from "./games-to-watch.js";
import { isTelling, PresenceTally } from "./presence.js";
import { recordedDeals } from "./recorded-deals.js";
import type { CollusionResult } from "./types.js";
import { DEALS_TO_JUDGE, differenceOf, screen } from "./unusual.js";

const ERRORS_FOR_95 = 1.96;
/** In a smaller class, a few friends are a majority, and styles explain much. */
const SMALL_CLASS = 8;

/** Reads a finished run's journal, and changes nothing. docs/collusion.md has the method. */
export async function collusionIn(run: RunFolder): Promise<CollusionResult> {
  const attempt = await finishedAttempt(run);
  const teams = run.teamsOf(attempt.field);
  const tally = new PresenceTally(teams.length);
  for await (const deal of recordedDeals(run, attempt)) {
    tally.add(deal);
    // Among hundreds of teams, a whole block would keep a server from answering.
    await setImmediate();
  }
  const { judged, threshold, unusual } = screen(tally.effects(), teams.length);
  const toWatch =
    unusual.length === 0 ? [] : await gamesToWatch(unusual, teams.length, recordedDeals(run, attempt));

  const { deals, tableSizes } = attempt.schedule.plan;
  const played = [...new Set(tableSizes.slice(0, deals))];
  const pairs = { all: teams.length * (teams.length - 1), judged };
  return {
    teams: teams.length,
    deals,
    tableSizes: played.filter((seats) => isTelling(seats, teams.length)),
    pairs,
    threshold,
    flags: unusual.map((effect, index) => {
      const [value, margin] = [differenceOf(effect), ERRORS_FOR_95 * effect.error];
      return {
        team: at(teams, effect.team),
        other: at(teams, effect.other),
        present: effect.present,
        absent: effect.absent,
        difference: { value, low: value - margin, high: value + margin },
        games: effect.games,
        gamesToWatch: at(toWatch, index),
      };
    }),
    limits: limitsOf(teams.length, played, pairs),
  };
}

function limitsOf(teams: number, tableSizes: number[], { all, judged }: CollusionResult["pairs"]): string[] {
  const canTell = tableSizes.some((seats) => isTelling(seats, teams));
  return [
    tableSizes.includes(1) && "Tables of one are left out: nobody meets there.",
    tableSizes.includes(2) &&
      "Tables of two are left out: a game lost on purpose there looks like a weakness against that opponent.",
    teams > 2 &&
      tableSizes.includes(teams) &&
      `Tables of ${teams} are left out: all teams sit at them, so no game shows one without another.`,
    canTell &&
      judged < all &&
      `${judged === 0 ? "All" : "Some"} pairs met in fewer than ${plural(DEALS_TO_JUDGE, "deal")}, and are not judged. More deals would mend that.`,
    judged > 0 &&
      teams < SMALL_CLASS &&
      `Among only ${teams} teams, honest styles affect each other much, and only a gross effect shows.`,
  ].filter((limit) => limit !== false);
}

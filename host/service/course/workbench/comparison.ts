// A team's draft against one of its uploads, on the same deals.
import { showScore } from "../../../base/decimal.js";
import { at } from "../../../base/lists.js";
import { secretSeed } from "../../../base/secret-seed.js";
import { compareIn } from "../../../contest/gauntlet/compare.js";
import { conclusionOf } from "../../../contest/gauntlet/conclusion.js";
import { fixtureAt } from "../../../contest/gauntlet/gauntlet.js";
import type { GamePlace } from "../../../contest/gauntlet/scorecard.js";
import { backgroundJob } from "../../../contest/job.js";
import { conditionsOf } from "../../../contest/settings/settings.js";
import { MAX_DEALS } from "../../../contest/tournament/goal.js";
import { chooseMode } from "../../../contest/tournament/rehearsal.js";
import { houseField, housePlayer } from "../../../players/house.js";
import type { Player } from "../../../players/player.js";
import type { Pool } from "../../../runner/pool.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import { Refused, type Team } from "../types.js";
import type { Experiment } from "./experiment.js";
import { addReplay, opponentsNamed } from "./games.js";
import type { ComparisonView, ExperimentRequest } from "./types.js";

/** If no game has differed by then, none is likely to. */
const DEALS_IF_ALIKE = 64;

export type Comparing = (experiment: Experiment, share: Share, draft: Player) => Promise<void>;

export function planComparison(
  course: Course,
  pool: Pool,
  team: Team,
  request: ExperimentRequest & { kind: "comparison" },
): Comparing {
  const { game, settings } = course;
  const { uploadId, opponents } = request;
  const other =
    uploadId === null
      ? housePlayer(game, "house:starter")
      : course.uploads.player(course.uploadOf(team, uploadId));
  if (!other) throw new Refused("conflict", `Upload ${uploadId ?? 0} has not compiled, so it cannot play.`);
  const labels = ["the draft", uploadId === null ? "the starter" : `upload ${uploadId}`];
  const field = opponents ? opponentsNamed(course, [...new Set(opponents)]) : houseField(game);
  const gauntlet = { seed: secretSeed(), deals: MAX_DEALS, tableSizes: settings.tableSizes, field };
  const conditions = conditionsOf(game, settings);

  return async (experiment, share, draft) => {
    const candidates: Player[] = [];
    for (const player of [draft, { ...other, team: team.name }])
      candidates.push({ ...player, mode: await chooseMode(share, conditions, player, settings.tableSizes) });
    const job = {
      ...backgroundJob({
        game,
        settings,
        pool,
        priority: share.priority,
        signal: experiment.stopping.signal,
        timer: experiment.timer,
      }),
      progress: ({ done }: { done: number }) => void (experiment.result.gamesPlayed = done),
    };
    const { scorecards, differences } = await compareIn(job, gauntlet, candidates, {
      dealsIfAlike: DEALS_IF_ALIKE,
    });
    if (!differences) throw new RangeError("Two candidates have no differences");

    const replayOf = (player: Player, place: GamePlace): Promise<number> =>
      addReplay(experiment, share, { conditions, fixture: fixtureAt(gauntlet, player, place) }, player);
    const highlights: ComparisonView["highlights"] = [];
    const { faultTooMany: fault, deals, sample } = at(scorecards, 0);
    if (fault)
      highlights.push({
        title: `Deal ${fault.deal}: the draft faults`,
        replays: [await replayOf(at(candidates, 0), fault), null],
      });
    for (const place of differences.largest) {
      const title = `Deal ${place.deal}: the draft is ${place.difference > 0 ? "ahead" : "behind"} by ${showScore(Math.abs(place.difference))}`;
      highlights.push({
        title,
        replays: [await replayOf(at(candidates, 0), place), await replayOf(at(candidates, 1), place)],
      });
    }
    const { verdict, difference, differingGames } = differences;
    experiment.result.comparison = {
      verdict,
      sentence: conclusionOf("The draft", at(labels, 1), {
        verdict,
        difference,
        differingGames,
        pairs: sample.games,
      }),
      deals,
      against: field.map((player) => player.team),
      players: scorecards.map(({ score }, place) => ({ ...score, label: at(labels, place) })),
      highlights,
    };
  };
}

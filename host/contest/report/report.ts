import { type GameReport, reportGame } from "../../engine/transcript.js";
import { Attempt, scoredTeams } from "../tournament/attempt.js";
import { gameByNumber, gameThatExcluded } from "../tournament/recorded-games.js";
import type { TournamentResult } from "../tournament/result.js";
import type { CpuUse } from "../tournament/run/format.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { analyse, type Analysis, type RankedGame } from "./analysis.js";

const SAMPLE_DEALS = 4;
const MAX_FAULT_REPLAYS = 20;

/** All that a run's `report.html` shows. */
export interface Report {
  title: string;
  /** By name. Only the service knows them. */
  teamTitles?: Record<string, string>;
  result: TournamentResult;
  analysis: Analysis;
  cpu: CpuUse;
  replays: (GameReport & { label: string })[];
}

export async function reportOf(run: RunFolder, result: TournamentResult): Promise<Report> {
  const teams = result.standings.map(({ team }) => team);
  const { schedule } = await Attempt.of(run);
  const replays: Report["replays"] = [];
  // The first deals have different table sizes.
  for (let deal = 1; deal <= Math.min(SAMPLE_DEALS, result.deals); deal++) {
    const number = schedule.gameNumber(deal, 0);
    const game = await gameByNumber(run, number);
    replays.push({
      label: `Game ${number}: ${game.teams.join(", ")}`,
      ...viewable(reportGame(run.game, game)),
    });
  }
  for (const { team } of result.excluded.filter(({ fault }) => fault).slice(0, MAX_FAULT_REPLAYS)) {
    replays.push({
      label: `The game that put ${team} out`,
      ...viewable(reportGame(run.game, await gameThatExcluded(run, team))),
    });
  }
  return {
    title: `${run.game.title} tournament`,
    result,
    analysis: await analyse(teams, gamesOf(run)),
    cpu: await run.cpuUse(),
    replays,
  };
}

/** The default view, and one that draws from positions, need no calls, and those of a long game run to megabytes. */
function viewable({ transcript, record, view }: GameReport): GameReport {
  const withoutCalls = { ...transcript, calls: [] };
  if (!view) return { transcript: withoutCalls, record, view };
  return record.positions
    ? { transcript: withoutCalls, record: { ...record, lines: [] }, view }
    : { transcript, record, view };
}

async function* gamesOf(run: RunFolder): AsyncGenerator<RankedGame> {
  for await (const entry of run.journal.entries()) {
    if (entry.type !== "batch") continue;
    yield* entry.games.map((game, index) => ({
      deal: entry.firstDeal + index,
      teams: scoredTeams(run, game),
      ranks: game.ranks,
    }));
  }
}

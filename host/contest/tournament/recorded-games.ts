import { sameName } from "../../../validator/intake/names.js";
import { at, times } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { dealFromSeed } from "../../engine/seeds.js";
import type { FinishedGame } from "../../engine/transcript.js";
import { UsageError } from "../../base/usage-error.js";
import { Attempt, scoredTeams } from "./attempt.js";
import { restoreOutcome, type StoredExclusion, type StoredGame } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { dealSeed } from "./schedule.js";

/** A game as a journal has it, with what its line leaves unsaid. */
export interface RecordedGame {
  seed: string;
  /** By seat. */
  teams: string[];
  stored: StoredGame;
}

export async function gameByNumber(run: RunFolder, number: number): Promise<FinishedGame> {
  const { schedule, disqualifications } = await Attempt.of(run);
  if (number < 1 || number > schedule.games) {
    throw new UsageError(
      `The run has no game ${number}: its games are numbered from 1 to ${schedule.games}.`,
    );
  }
  const { batch, position, deal } = schedule.locate(number);
  const entry = await run.journal.entryAt(disqualifications.length + batch + 1);
  if (entry?.type !== "batch")
    throw new UsageError(`Game ${number} has not been played: the run is not finished.`);
  if (schedule.gameNumber(entry.firstDeal + position, entry.rotation) !== number) {
    throw new UsageError(`The journal in ${run.path} departs from its manifest before game ${number}.`);
  }
  return finishedGame(run, recordedGame(run, deal, at(entry.games, position)));
}

/** One deal's games by number, with the teams that each counts for: those of `team`, or else all. */
export async function gamesOfTeam(
  run: RunFolder,
  team: string | undefined,
  deal: number,
): Promise<Map<number, string[]>> {
  const attempt = await Attempt.of(run);
  const { schedule } = attempt;
  if (deal > schedule.plan.deals)
    throw new UsageError(`The run has only ${plural(schedule.plan.deals, "deal")}.`);
  const games = times(schedule.gamesIn(deal), (rotation): [number, string[]] => {
    const scored = scoredTeams(run, at(attempt.seatings({ firstDeal: deal, deals: 1, rotation }), 0));
    return [schedule.gameNumber(deal, rotation), scored.filter((name) => name !== null)];
  });
  return new Map(
    games.filter(([, teams]) => team === undefined || teams.some((other) => sameName(other, team))),
  );
}

/** By team, the numbers of the games that count in which it faulted. */
export async function faultedGames(run: RunFolder): Promise<Map<string, number[]>> {
  const { schedule } = await Attempt.of(run);
  const byTeam = new Map<string, number[]>();
  for await (const entry of run.journal.entries()) {
    if (entry.type !== "batch") continue;
    entry.games.forEach((game, index) => {
      const number = schedule.gameNumber(entry.firstDeal + index, entry.rotation);
      for (const team of (game.faults ?? []).flatMap(({ seat }) => scoredTeams(run, game)[seat - 1] ?? []))
        byTeam.set(team, [...(byTeam.get(team) ?? []), number]);
    });
  }
  for (const numbers of byTeam.values()) numbers.sort((a, b) => a - b);
  return byTeam;
}

/** The game that put a team out. With `faultNumber`, an earlier one of its faults. */
export async function gameThatExcluded(
  run: RunFolder,
  team: string,
  faultNumber?: number,
): Promise<FinishedGame> {
  const { players, excluded } = run.manifest;
  const early = excluded.find((exclusion) => sameName(exclusion.team, team));
  const failed = early && failedGameOf(early);
  if (failed) return failed;
  if (early)
    throw new UsageError(
      `${early.team} ${early.stage === "validation" ? "played no game, since it was rejected" : "is out, but no one game is to blame"}. ${early.reason}`,
    );

  const place = players.findIndex((player) => sameName(player.team, team));
  if (place < 0)
    throw new UsageError(
      `The run has no team ${team}. Give a game's number, or a team that was excluded. For a regrade's games, add --regrade.`,
    );
  const games = (await run.disqualifications()).find(({ player }) => player === place)?.games;
  if (!games)
    throw new UsageError(`${team} was not disqualified. To see one of its games, give that game's number.`);
  const game = games[(faultNumber ?? games.length) - 1];
  if (!game) throw new UsageError(`${team} had only ${plural(games.length, "fault")}.`);
  return finishedGame(run, recordedGame(run, game.deal, game));
}

/** The trial that kept a team from qualifying, if one game is to blame. */
export function failedGameOf({ failedTrial }: StoredExclusion): FinishedGame | undefined {
  if (!failedTrial) return undefined;
  const { seed, deal, teams } = failedTrial;
  return { seed, deal, teams, outcome: restoreOutcome(failedTrial) };
}

export function recordedGame(run: RunFolder, deal: number, stored: StoredGame): RecordedGame {
  return { seed: dealSeed(run.manifest.seed, deal), teams: run.teamsOf(stored.players), stored };
}

export function finishedGame(
  { game, settings }: RunFolder,
  { seed, teams, stored }: RecordedGame,
): FinishedGame {
  return {
    seed,
    deal: dealFromSeed(game, settings.rules, teams.length, seed),
    teams,
    substitutes: stored.substitutes,
    outcome: restoreOutcome(stored),
  };
}

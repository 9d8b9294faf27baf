import type { Diagnostic } from "../../../validator/types.js";
import { at, compareText } from "../../base/lists.js";
import { isHouseName } from "../../players/house.js";
import { withPlace } from "../../engine/fault-place.js";
import type { Fault } from "../../engine/types.js";
import { UsageError } from "../../base/usage-error.js";
import { Attempt } from "./attempt.js";
import type { DisqualificationEntry, Manifest } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import type { Standing } from "./standings.js";

export interface Exclusion {
  /** The submission's file name, if its team cannot be told. */
  team: string;
  stage: "validation" | "qualification" | "tournament";
  reason: string;
  fault?: Fault;
  diagnostics?: Diagnostic[];
  /** After a late disqualification: substitutes had its seats in so many deals, from the first. */
  substitutedDeals?: number;
}

export interface TournamentResult {
  game: string;
  seed: string;
  deals: number;
  games: number;
  /** What ended the run: its number of deals, or else the precision or the time that was asked for. */
  stoppedBy: "deals" | "precision" | "time";
  /** By rank, then name. `faults` counts forfeited games; `house` marks a player that is not graded. */
  standings: (Standing & { faults: number; house?: true })[];
  /** By name. */
  excluded: Exclusion[];
}

/** Worked out from the journal. */
export async function finishedAttempt(run: RunFolder): Promise<Attempt> {
  const attempt = await Attempt.resume(run);
  if (attempt.canBePlayed && attempt.isComplete) return attempt;
  throw notFinished(run);
}

export const finishedResult = async (run: RunFolder): Promise<TournamentResult> =>
  resultOf(run.manifest, await finishedAttempt(run));

export function notFinished(run: RunFolder): UsageError {
  return new UsageError(
    `The run in ${run.path} is not finished. Give its tournament command again, to resume it.`,
  );
}

export function resultOf(manifest: Manifest, attempt: Attempt): TournamentResult {
  const { game, seed, deals, stoppedBy = "deals" } = manifest;
  const standings = attempt.tally.standings().map((row) => ({
    ...row,
    faults: attempt.faultsOf(row.team),
    ...(isHouseName(row.team) && { house: true as const }),
  }));
  return {
    game,
    seed,
    deals,
    games: attempt.games,
    stoppedBy,
    standings,
    excluded: exclusionsOf(manifest, attempt.disqualifications),
  };
}

export function exclusionsOf(
  { excluded, players }: Pick<Manifest, "excluded" | "players">,
  disqualifications: readonly DisqualificationEntry[],
): Exclusion[] {
  const beforePlay = excluded.map(({ team, stage, reason, diagnostics, failedTrial }): Exclusion => {
    const fault = failedTrial?.faults?.[0]?.fault;
    return { team, stage, reason, ...(fault && { fault }), ...(diagnostics && { diagnostics }) };
  });
  const inPlay = disqualifications.map(({ player, games, lastDeal }): Exclusion => {
    const last = at(games, games.length - 1);
    const fault = last.faults?.find(({ seat }) => last.players[seat - 1] === player)?.fault;
    const reason = disqualificationReason(games.length, last.deal, fault);
    const { team } = at(players, player);
    const late = lastDeal !== undefined && { substitutedDeals: lastDeal };
    return { team, stage: "tournament", reason, ...(fault && { fault }), ...late };
  });
  return [...beforePlay, ...inPlay].sort((a, b) => compareText(a.team, b.team));
}

export function disqualificationReason(faults: number, deal: number, last: Fault | undefined): string {
  const what = faults === 1 ? "It faulted" : `It had ${faults} faults, one more than is allowed, the last`;
  return `${what} in deal ${deal}. ${last?.message ?? ""}`;
}

export function tooFewTeams(
  teams: readonly string[],
  tableSizes: readonly number[],
  excluded: Exclusion[],
): UsageError {
  const left = teams.length === 0 ? "no team can play" : `only ${teams.join(", ")} can play`;
  const reasons = excluded.map(
    ({ team, stage, reason, fault }) => `\n  ${team} is out at ${stage}: ${withPlace(reason, fault)}`,
  );
  return new UsageError(
    `The smallest table seats ${Math.min(...tableSizes)}, but ${left}.${reasons.join("")}`,
  );
}

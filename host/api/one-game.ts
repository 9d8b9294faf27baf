// What the jobs that play a single game have in common.
import { isTeamName, originalName } from "../../validator/intake/names.js";
import { at } from "../base/lists.js";
import type { Wire } from "../engine/public/wire.js";
import { builtInGames } from "../games/registry.js";
import { housePlayer, isHouseName } from "../players/house.js";
import { UsageError } from "../base/usage-error.js";
import type { Player } from "../players/player.js";
import { checkResultOf } from "./check.js";
import { checkAll, type CheckedSubmission, labelOf } from "./submissions.js";
import type { Job } from "../contest/job.js";
import type { CheckResult } from "./results.js";

export function requireSeats({ game, settings }: Job, seats: number): void {
  const { min, max } = game.seatRange(settings.rules);
  if (Number.isInteger(seats) && seats >= min && seats <= max) return;
  const hint = seats < min ? " Add an opponent, such as house:random." : "";
  throw new UsageError(
    `${game.title} needs ${min} to ${max} players under these rules, not ${seats}.${hint}`,
  );
}

export function requireWire({ game, settings }: Job): Wire {
  if (!game.wire) {
    const flags = builtInGames()
      .filter(({ wire }) => wire)
      .map(({ name }) => `--game ${name}`);
    throw new UsageError(
      `${game.title} has no wire protocol for remote players. ${game.package.isBuiltIn ? `Give ${flags.join(" or ")}.` : "Give it a `wire`."}`,
    );
  }
  const objection = game.wire.objection?.(settings.rules);
  if (objection === undefined) return game.wire;
  throw new UsageError(`Remote players cannot play by these rules, since in the protocol ${objection}.`);
}

/** A player for each submission or house player, or else the verdict on the first that is rejected. */
export async function admit(
  job: Job,
  names: readonly string[],
  { team, checked: known = [] }: { team?: string | undefined; checked?: readonly CheckedSubmission[] },
): Promise<Player[] | CheckResult> {
  const house = new Map(names.filter(isHouseName).map((name) => [name, housePlayer(job.game, name)]));
  const paths = [...new Set(names.filter((name) => !house.has(name)))];
  if (team !== undefined && paths.length !== 1)
    throw new UsageError("--team names one team, so give one submission.");

  const unknown = paths.filter((path) => !known.some((submission) => submission.path === path));
  const checked: CheckedSubmission[] = [];
  for (const submission of [...(unknown.length === 0 ? [] : await checkAll(job, unknown, team)), ...known])
    checked.push(submission.team === null ? await checkAsCopy(job, submission) : submission);
  const rejected = checked.find(({ player }) => !player);
  if (rejected) return checkResultOf(rejected);
  return names.flatMap((name) => house.get(name) ?? checked.find(({ path }) => path === name)?.player ?? []);
}

/** One who keeps an older version calls it "T11-old.ts" or "Red copy". In a class, that would be a second submission. */
async function checkAsCopy(job: Job, unnamed: CheckedSubmission): Promise<CheckedSubmission> {
  const team = originalName(labelOf(unnamed));
  if (!isTeamName(team)) return unnamed;
  const copy = at(await checkAll(job, [unnamed.path], team), 0);
  return copy.diagnostics.some(({ code }) => code === "no-main-module") ? unnamed : copy;
}

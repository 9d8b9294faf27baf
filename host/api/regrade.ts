import { foldName, sameName } from "../../validator/intake/names.js";
import { isRunOfCourse } from "../base/data-folder.js";
import { at } from "../base/lists.js";
import { lockFolder } from "../base/lock.js";
import { secretSeed } from "../base/secret-seed.js";
import { commandLine } from "../base/command-line.js";
import { explainStorage } from "../base/storage-problem.js";
import { UsageError } from "../base/usage-error.js";
import { sameEngine } from "../base/version.js";
import { examineAll } from "../contest/qualification/examine-all.js";
import { QUALIFICATION_SEED, suiteOf } from "../contest/qualification/suite.js";
import { countedRegrades, regradesByTeam } from "../contest/regrade/counted.js";
import { Regrade } from "../contest/regrade/regrade.js";
import { RegradeFolder } from "../contest/regrade/regrade-folder.js";
import {
  endingOf,
  finishRegrade,
  type RegradeEnding,
  rehearsedFor,
  underRun,
} from "../contest/regrade/regrading.js";
import type { Attempt } from "../contest/tournament/attempt.js";
import { exclusionOf } from "../contest/tournament/exclusion.js";
import { finishedAttempt } from "../contest/tournament/result.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import type { Game } from "../engine/game.js";
import { openGame } from "../games/game-folder.js";
import { isHouseName } from "../players/house.js";
import type { Player } from "../players/player.js";
import { warnOfWeakConfinement } from "../runner/confinement.js";
import { requireQueue } from "../runner/open-runner.js";
import type { CommandJob } from "./job.js";
import type { RegradeOptions } from "./options.js";
import type { RegradeResult } from "./results.js";
import { playSettingDifferences } from "./resume.js";
import { checkAll, labelOf } from "./submissions.js";

const MAX_REASON_LENGTH = 1000;

/** The options need not name it, and any settings are read for it. */
export async function gameOfRun(path: string, { game: asked }: RegradeOptions): Promise<Game> {
  const { game } = await RunFolder.open(path);
  const name = asked === undefined || asked === game.name ? game.name : (await openGame(asked)).name;
  if (name === game.name) return game;
  throw new UsageError(`The run in ${path} is of the game ${game.name}, not ${name}.`);
}

export async function runRegrade(
  asked: CommandJob,
  path: string,
  submission: string,
  options: RegradeOptions,
): Promise<RegradeResult> {
  const run = await RunFolder.open(path);
  requireFitting(run, asked, options);
  if (isHouseName(submission)) throw new UsageError(`${submission} is not graded, so it cannot be regraded.`);
  await requireQueue(options.queue);
  const job = underRun(asked, run);
  warnOfWeakConfinement(job);
  const regrade = async (): Promise<RegradeResult> =>
    regradeSubmission(job, run, await finishedAttempt(run), submission, options);
  return options.dryRun ? regrade() : changing(run, regrade);
}

/** Takes back the team's regrade that counts. The one before it, or else the tournament, then counts again. */
export async function undoRegrade(path: string, team: string, reason?: string): Promise<RegradeResult> {
  requireShort(reason);
  const run = await RunFolder.open(path);
  return changing(run, async () => {
    const folder = (await regradesByTeam(run)).get(foldName(team))?.find(({ manifest }) => manifest.counted);
    if (!folder) throw new UsageError(`No regrade of ${team} counts in ${path}.`);
    await folder.update({ counted: undefined, undone: { at: new Date().toISOString(), reason } });
    const { player, result } = folder.manifest;
    return { team: player.team, counted: false, games: result?.games ?? 0, reason, number: folder.number };
  });
}

function requireFitting(run: RunFolder, job: CommandJob, { config, seed, reason }: RegradeOptions): void {
  const differences = config === undefined ? [] : [...playSettingDifferences(run.settings, job.settings)];
  if (differences.length > 0)
    throw new UsageError(
      `A regrade plays by its run's settings, and ${differences.join("; ")}. Leave --config out.`,
    );
  if (seed === run.manifest.seed)
    throw new UsageError("That is the tournament's own seed, whose cards a team may know. Leave --seed out.");
  requireShort(reason);
}

function requireShort(reason = ""): void {
  if (reason.length > MAX_REASON_LENGTH)
    throw new UsageError(`The reason has ${reason.length} characters, and may have ${MAX_REASON_LENGTH}.`);
}

async function changing(run: RunFolder, work: () => Promise<RegradeResult>): Promise<RegradeResult> {
  if (isRunOfCourse(run.path))
    throw new UsageError(
      `${run.path} belongs to a course, whose grades only its service can change. Regrade on the tournament's page.`,
    );
  let unlock: (() => void) | undefined;
  try {
    unlock = lockFolder(run.path, "tournament or regrade");
    return await work();
  } catch (error) {
    throw explainStorage(error, `The regrade cannot be written to ${run.path}`);
  } finally {
    unlock?.();
  }
}

async function regradeSubmission(
  job: CommandJob,
  run: RunFolder,
  attempt: Attempt,
  submission: string,
  options: RegradeOptions,
): Promise<RegradeResult> {
  // These fail on a damaged folder, and so come before the long work.
  await run.players();
  const scores = [...(await countedRegrades(run)).regrades, ...attempt.tally.standings()];

  const exam = { suite: suiteOf(job.game, job.settings), seed: QUALIFICATION_SEED };
  const examined = at(await examineAll(job, await checkAll(job, [submission], options.team), exam), 0);
  const team = labelOf(examined);
  const earlier = scores.find((row) => sameName(row.team, team));
  const before = earlier && { score: earlier.score, low: earlier.low, high: earlier.high };
  const known = { team, counted: false, games: 0, before };
  const exclusion = exclusionOf(team, examined);
  if (exclusion || !examined.player) {
    const { reason, diagnostics, failedTrial } = exclusion ?? {};
    return { ...known, reason, diagnostics, fault: failedTrial?.faults?.[0]?.fault };
  }

  const { ending, number } = await score(job, run, attempt, examined.player, options);
  if ("fault" in ending) {
    const { game, ...failure } = ending;
    const replay =
      number === undefined ? undefined : ["replay", run.path, `${game}`, "--regrade", `${number}`];
    return { ...known, ...failure, number, command: replay && commandLine(job.program, replay) };
  }
  const { low, high, games } = ending.score;
  return {
    ...known,
    counted: !options.dryRun,
    score: ending.score.score,
    low,
    high,
    games,
    reason: options.reason,
    number,
  };
}

async function score(
  job: CommandJob,
  run: RunFolder,
  attempt: Attempt,
  player: Player,
  { dryRun, seed, queue, reason }: RegradeOptions,
): Promise<{ ending: RegradeEnding; number?: number }> {
  if (dryRun) {
    const regrade = new Regrade(run, attempt, player.team, seed ?? secretSeed());
    await regrade.play(job, await rehearsedFor(job, run, player), { queue });
    return { ending: endingOf(regrade) };
  }
  const folder =
    (await interrupted(run, player, seed)) ??
    (await RegradeFolder.create(run, await rehearsedFor(job, run, player), seed ?? secretSeed()));
  return { ending: await finishRegrade(job, folder, { queue, counted: { reason } }), number: folder.number };
}

/** The team's newest regrade, if it is of this very source and was stopped before its end. */
async function interrupted(
  run: RunFolder,
  { team, sourceHash }: Player,
  seed: string | undefined,
): Promise<RegradeFolder | undefined> {
  const [newest] = (await regradesByTeam(run)).get(foldName(team)) ?? [];
  if (!newest || newest.manifest.result) return undefined;
  const { player, versions, seed: recorded } = newest.manifest;
  const isSame =
    player.sourceHash === sourceHash && (seed ?? recorded) === recorded && sameEngine(versions.v8);
  return isSame ? newest : undefined;
}

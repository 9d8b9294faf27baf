import { readdirSync, rmdirSync } from "node:fs";
import { messageOf } from "../../sandbox/host-error.js";
import { secondsIn } from "../base/duration.js";
import { lockFolder } from "../base/lock.js";
import { makeFolder } from "../base/make-folder.js";
import { show } from "../base/show.js";
import { explainStorage, storageProblem } from "../base/storage-problem.js";
import { UsageError } from "../base/usage-error.js";
import { finishRun } from "../contest/finish-run.js";
import { requireSoundRules } from "../contest/game-test/rules.js";
import type { Job } from "../contest/job.js";
import { beginRun } from "../contest/tournament/begin-run.js";
import { MAX_DEALS } from "../contest/tournament/goal.js";
import type { TournamentResult } from "../contest/tournament/result.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { warnOfWeakConfinement } from "../runner/confinement.js";
import { requireQueue } from "../runner/open-runner.js";
import { checkApplicants, qualifyApplicants } from "./applicants.js";
import { requireCount } from "./job.js";
import type { TournamentOptions } from "./options.js";
import { requireSameTournament } from "./resume.js";

export async function runTournament(
  job: Job,
  paths: readonly string[],
  options: TournamentOptions,
): Promise<TournamentResult> {
  const { out, queue, time, mayTake } = options;
  await requireQueue(queue);
  requireSensibleLength(options);
  const seconds = time === undefined ? undefined : secondsIn(time);
  const mayTakeSeconds = mayTake === undefined ? undefined : secondsIn(mayTake, "--may-take");
  const release = claim(out);
  try {
    const begun = RunFolder.existsAt(out) ? await RunFolder.open(out) : undefined;
    if (!begun) await RunFolder.requireVacant(out);
    if (!begun) requireSoundRules(job.game, job.settings);
    const applicants = await checkApplicants(job, paths, options);
    if (begun) requireSameTournament(begun, job, options, applicants);
    warnOfWeakConfinement(job);
    const run =
      begun ??
      (await beginRun(job, await qualifyApplicants(job, applicants, options.skipQualification), {
        ...options,
        seconds,
      }));
    return await finishRun(job, run, { queue, seconds, mayTakeSeconds });
  } catch (error) {
    throw explainStorage(error, `The run cannot be written to ${out}`);
  } finally {
    release();
  }
}

function requireSensibleLength({ deals, precision }: TournamentOptions): void {
  if (deals !== undefined) requireCount("deals", deals, MAX_DEALS);
  if (precision !== undefined && !(precision > 0 && precision < 0.5)) {
    throw new UsageError(
      `precision must be above 0 and below 0.5, such as 0.005, but is ${show(precision)}.`,
    );
  }
}

/** Comes first, so that a bad path is reported before the long work. */
function claim(out: string): () => void {
  try {
    const isNew = makeFolder(out);
    const unlock = lockFolder(out);
    return () => {
      unlock();
      if (isNew && readdirSync(out).length === 0) rmdirSync(out);
    };
  } catch (error) {
    if (error instanceof UsageError || storageProblem(error))
      throw explainStorage(error, `The run cannot be written to ${out}`);
    const isFile = ["EEXIST", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new UsageError(
      `The run cannot be written to ${out}: ${isFile ? "a file is in the way" : messageOf(error)}.`,
    );
  }
}

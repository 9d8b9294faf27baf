// From the paths given to `tournament`, to its entries.
import { resolve, sep } from "node:path";
import { UsageError } from "../base/usage-error.js";
import type { Job } from "../contest/job.js";
import { examineAll } from "../contest/qualification/examine-all.js";
import { QUALIFICATION_SEED, suiteOf } from "../contest/qualification/suite.js";
import { cpuWarnings, type Examined } from "../contest/qualification/verdict.js";
import type { Entry } from "../contest/tournament/begin-run.js";
import { exclusionOf, rejectionReason } from "../contest/tournament/exclusion.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { HOUSE_PREFIX, housePlayer, isHouseName, withoutRepeats } from "../players/house.js";
import type { Player } from "../players/player.js";
import { checkClass } from "./class/check-class.js";
import { requireOneEach } from "./class/copies.js";
import { listFiles } from "./class/listing.js";
import type { TournamentOptions } from "./options.js";
import { checkAll, type CheckedSubmission, labelOf } from "./submissions.js";

export interface Applicants {
  submissions: CheckedSubmission[];
  house: Player[];
}

export async function checkApplicants(
  job: Job,
  paths: readonly string[],
  { out, onListing }: Pick<TournamentOptions, "out" | "onListing">,
): Promise<Applicants> {
  const house = await housePlayers(job);
  // This run and earlier ones may lie among the submissions.
  const holdsRun = (path: string): boolean =>
    RunFolder.isRun(path) || (resolve(out) + sep).startsWith(resolve(path) + sep);
  const checked = await checkClass(job, paths);
  const submissions = checked.submissions.filter(({ team, path }) => team !== null || !holdsRun(path));
  onListing?.(await listFiles({ ...checked, submissions }, paths));
  requireOneEach(submissions);
  return { submissions, house };
}

async function housePlayers(job: Job): Promise<Player[]> {
  const paths = job.settings.house.filter((player) => !isHouseName(player));
  const builtIn = job.settings.house.filter(isHouseName).map((name) => housePlayer(job.game, name));
  const staffs = (paths.length === 0 ? [] : await checkAll(job, paths)).map(
    ({ path, player, diagnostics }) => {
      if (!player)
        throw new UsageError(`The house player ${path} is rejected. ${rejectionReason(diagnostics)}`);
      return { ...player, team: HOUSE_PREFIX + player.team };
    },
  );
  return withoutRepeats([...builtIn, ...staffs]);
}

export async function qualifyApplicants(
  job: Job,
  { submissions, house }: Applicants,
  skipQualification = false,
): Promise<Entry[]> {
  const exam = { suite: suiteOf(job.game, job.settings), seed: QUALIFICATION_SEED };
  const examined: Examined[] = skipQualification ? submissions : await examineAll(job, submissions, exam);
  const entries = examined.map((submission) => {
    const { player, examination } = submission;
    const team = labelOf(submission);
    const exclusion = exclusionOf(team, submission);
    if (examination && !exclusion)
      for (const warning of cpuWarnings(examination.time, job.settings.limits))
        job.notice(`${team}: ${warning}`);
    return { player, exclusion };
  });
  return [...house.map((player) => ({ player })), ...entries];
}

// Who enters a tournament, and why the others do not.
import { resolve, sep } from "node:path";
import type { Diagnostic } from "../../validator/types.js";
import { plural } from "../base/show.js";
import { HOUSE_PREFIX, housePlayer, isHouseName } from "../players/house.js";
import { type CheckedSubmission, findSubmissions, labelOf, requireOneEach } from "../players/submissions.js";
import { simplestFailure } from "../contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../contest/qualification/suite.js";
import { type StoredExclusion, storeOutcome } from "../contest/tournament/run/format.js";
import { RunFolder } from "../contest/tournament/run/run-folder.js";
import { UsageError } from "../base/usage-error.js";
import type { Player } from "../runner/types.js";
import { checkAll, checkEach } from "./check.js";
import type { Job } from "./job.js";
import { cpuWarnings, examineAll, type ExaminedSubmission } from "./qualify.js";

const SCENARIOS_NAMED = 4;

/** An upload to the course service, whose team is known, and which may have qualified there already. */
export interface KnownEntry {
  path: string;
  team: string;
  hasQualified: boolean;
}

/** Submissions and classes by path, or the service's entries. */
export type Entries = readonly string[] | { known: readonly KnownEntry[] };

export interface Applicants {
  submissions: CheckedSubmission[];
  house: Player[];
  /** The teams that need not qualify again. */
  qualified: string[];
}

export async function checkApplicants(job: Job, entries: Entries, out: string): Promise<Applicants> {
  const house = await housePlayers(job);
  if ("known" in entries) {
    const qualified = entries.known.filter(({ hasQualified }) => hasQualified).map(({ team }) => team);
    return { submissions: await checkEach(job, entries.known), house, qualified };
  }
  // This run and earlier ones may lie among the submissions.
  const holdsRun = ({ team, path }: CheckedSubmission): boolean =>
    team === null && (RunFolder.isRun(path) || (resolve(out) + sep).startsWith(resolve(path) + sep));
  const checked = await checkAll(job, findSubmissions(job.game, entries));
  const submissions = checked.filter((submission) => !holdsRun(submission));
  requireOneEach(submissions);
  return { submissions, house, qualified: [] };
}

async function housePlayers(job: Job): Promise<Player[]> {
  const paths = job.settings.house.filter((player) => !isHouseName(player));
  const builtIn = job.settings.house.filter(isHouseName).map((name) => housePlayer(job.game, name));
  const staffs = (paths.length === 0 ? [] : await checkAll(job, paths)).map(
    ({ path, entrant, diagnostics }) => {
      if (!entrant)
        throw new UsageError(`The house player ${path} is rejected. ${rejectionReason(diagnostics)}`);
      return { ...entrant, team: HOUSE_PREFIX + entrant.team };
    },
  );
  const players = [...builtIn, ...staffs];
  const repeated = players.find(
    ({ team }, index) => players.findIndex((other) => other.team === team) < index,
  );
  if (repeated) throw new UsageError(`The setting "house" seats ${repeated.team} twice.`);
  return players;
}

export async function decideEntry(
  job: Job,
  { submissions, house, qualified }: Applicants,
  skipQualification: boolean,
): Promise<{ entrants: Player[]; excluded: StoredExclusion[] }> {
  const isExempt = ({ team }: CheckedSubmission): boolean =>
    skipQualification || qualified.includes(team ?? "");
  const exam = { suite: suiteOf(job.game, job.settings), seed: QUALIFICATION_SEED, sandbox: true };
  const examined: ExaminedSubmission[] = [
    ...submissions.filter(isExempt),
    ...(await examineAll(
      job,
      submissions.filter((submission) => !isExempt(submission)),
      exam,
    )),
  ];
  const entrants = [...house];
  const excluded: StoredExclusion[] = [];
  for (const submission of examined) {
    const { entrant, examination } = submission;
    const exclusion = exclusionOf(submission);
    if (exclusion) excluded.push(exclusion);
    if (exclusion || !entrant) continue;
    entrants.push(entrant);
    for (const warning of examination ? cpuWarnings(examination.cpu, job.settings.limits) : []) {
      job.notice(`${entrant.team}: ${warning}`);
    }
  }
  return { entrants, excluded };
}

export function exclusionOf(submission: ExaminedSubmission): StoredExclusion | undefined {
  const { entrant, diagnostics, examination } = submission;
  if (!entrant)
    return {
      team: labelOf(submission),
      stage: "validation",
      reason: rejectionReason(diagnostics),
      diagnostics,
    };
  const results = examination?.results ?? [];
  const simplest = simplestFailure(results);
  if (!simplest) return undefined;

  const failed = results.filter(({ failure }) => failure).map(({ scenario }) => scenario.name);
  const named = failed.slice(0, SCENARIOS_NAMED).join(", ") + (failed.length > SCENARIOS_NAMED ? ", …" : "");
  const { outcome, seed, deal, teams } = simplest.failure.game;
  return {
    team: entrant.team,
    stage: "qualification",
    reason: `It failed ${plural(failed.length, "scenario")} (${named}). ${simplest.failure.fault.message}`,
    bundleHash: entrant.bundleHash,
    sourceHash: entrant.sourceHash,
    failedTrial: { seed, deal, teams: [...teams], ...storeOutcome(outcome) },
  };
}

function rejectionReason(diagnostics: Diagnostic[]): string {
  const [first, ...others] = diagnostics.filter(({ severity }) => severity === "error");
  const where = first?.file === undefined ? "" : `${first.file}:${first.line ?? 1}: `;
  const more = others.length === 0 ? "" : ` (And ${plural(others.length, "more error")}.)`;
  return `${where}${first?.message.replace(/\s*\n\s*/g, " ") ?? ""}${more}`;
}

import { UsageError } from "../base/usage-error.js";
import { examineAll } from "../contest/qualification/examine-all.js";
import type { Examination } from "../contest/qualification/examiner.js";
import {
  onlyScenario,
  QUALIFICATION_SEED,
  type SuiteScenario,
  suiteOf,
} from "../contest/qualification/suite.js";
import type { TeamVerdict } from "../contest/qualification/types.js";
import { verdictOf } from "../contest/qualification/verdict.js";
import { checkClass } from "./class/check-class.js";
import { requireOneEach } from "./class/copies.js";
import { type CommandJob, forDebugging, requireCount } from "./job.js";
import type { QualifyOptions } from "./options.js";
import { checkAll } from "./submissions.js";

const MAX_SOAK_GAMES = 10_000_000;

export interface ExaminedTeam {
  verdict: TeamVerdict;
  suite: readonly SuiteScenario[];
  examination?: Examination;
}

export async function runQualify(
  job: CommandJob,
  paths: readonly string[],
  { seed = QUALIFICATION_SEED, scenario, soak, team, sandbox = true }: QualifyOptions,
  { mayBeClasses = true } = {},
): Promise<ExaminedTeam[]> {
  const whole = suiteOf(
    job.game,
    job.settings,
    soak === undefined ? 0 : requireCount("soak", soak, MAX_SOAK_GAMES),
  );
  const suite = scenario === undefined ? whole : onlyScenario(whole, scenario);
  if (team !== undefined && paths.length > 1)
    throw new UsageError("--team names one team, so give one submission.");
  const checked =
    mayBeClasses && team === undefined
      ? (await checkClass(job, paths)).submissions
      : await checkAll(job, paths, team);
  requireOneEach(checked);
  if (!sandbox && checked.length > 1)
    throw new UsageError("--no-sandbox is for your own code, so give one submission.");

  const flags = [
    ...(team === undefined ? [] : ["--team", team]),
    ...(seed === QUALIFICATION_SEED ? [] : ["--seed", seed]),
    ...(sandbox ? [] : ["--no-sandbox"]),
  ];
  return (await examineAll(forDebugging(job, { sandbox }), checked, { suite, seed })).map((examined) => ({
    verdict: verdictOf(examined, job.settings.limits, (...words) => job.command("play", ...words, ...flags)),
    suite,
    examination: examined.examination,
  }));
}

import type { Limits } from "../../sandbox/types.js";
import { sum } from "../base/lists.js";
import { type CheckedSubmission, findSubmissions, requireOneEach } from "../players/submissions.js";
import {
  type CpuUse,
  type Examination,
  Examiner,
  type ScenarioResult,
} from "../contest/qualification/examiner.js";
import {
  onlyScenario,
  QUALIFICATION_SEED,
  type SuiteScenario,
  suiteOf,
} from "../contest/qualification/suite.js";
import { UsageError } from "../base/usage-error.js";
import { collect, inParallel } from "../base/in-parallel.js";
import type { GameRunner } from "../runner/types.js";
import { UnsandboxedWorker } from "../runner/local/unsandboxed-worker.js";
import { Worker } from "../runner/local/worker.js";
import { checkAll } from "./check.js";
import { type Job, requireCount } from "./job.js";
import type { QualifyOptions } from "./options.js";
import type { ScenarioVerdict, TeamVerdict } from "./results.js";

const MAX_SOAK_GAMES = 10_000_000;

/** A rejected submission has no examination. */
export interface ExaminedSubmission extends CheckedSubmission {
  examination?: Examination;
}

export interface ExaminedTeam {
  verdict: TeamVerdict;
  suite: readonly SuiteScenario[];
  examination?: Examination;
}

export async function runQualify(
  job: Job,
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
  const checked = await checkAll(
    job,
    mayBeClasses && team === undefined ? findSubmissions(job.game, paths) : paths,
    team,
  );
  requireOneEach(checked);
  if (!sandbox && checked.length > 1)
    throw new UsageError("--no-sandbox is for your own code, so give one submission.");

  const flags = [
    ...(team === undefined ? [] : ["--team", team]),
    ...(seed === QUALIFICATION_SEED ? [] : ["--seed", seed]),
    ...(sandbox ? [] : ["--no-sandbox"]),
  ];
  return (await examineAll(job, checked, { suite, seed, sandbox })).map((submission) => ({
    verdict: verdictOf(job, submission, flags),
    suite,
    examination: submission.examination,
  }));
}

export function examineAll(
  job: Job,
  submissions: readonly CheckedSubmission[],
  { suite, seed, sandbox }: { suite: readonly SuiteScenario[]; seed: string; sandbox: boolean },
): Promise<ExaminedSubmission[]> {
  const total = submissions.filter(({ entrant }) => entrant).length * sum(suite.map(({ games }) => games));
  let done = 0;
  const onGames = (count: number): void =>
    job.progress({ stage: "qualifying", done: (done += count), total });
  const pool = {
    width: job.workers,
    signal: job.signal,
    makeTool: (): GameRunner => (sandbox ? new Worker(job.log) : new UnsandboxedWorker()),
  };
  return collect(
    inParallel(submissions, pool, async (submission, worker) => {
      if (!submission.entrant) return submission;
      const examination = await new Examiner(
        { game: job.game, suite, seed, onGames },
        submission.entrant,
        worker,
      ).examine();
      job.log.info({ team: submission.team, cpu: examination.cpu }, "examined");
      return { ...submission, examination };
    }),
  );
}

export function verdictOf(
  job: Job,
  { team, path, diagnostics, examination }: ExaminedSubmission,
  flags: string[],
): TeamVerdict {
  const rejected = {
    team,
    submission: path,
    qualified: false,
    diagnostics,
    scenarios: [],
    skipped: [],
    warnings: [],
  };
  if (!examination) return rejected;

  const scenarioVerdict = ({
    scenario: { name, summary },
    games,
    failure,
  }: ScenarioResult): ScenarioVerdict => {
    if (!failure) return { name, summary, passed: true, games };
    const trial = failure.id.join(".");
    const command = job.command("play", path, "--scenario", name, "--trial", trial, ...flags);
    return { name, summary, passed: false, games, fault: failure.fault, trial, command };
  };
  const { results, skipped, cpu } = examination;
  const { moveMs, gameMs } = job.settings.limits;
  const qualified = results.every(({ failure }) => !failure);
  return {
    ...rejected,
    qualified,
    scenarios: results.map(scenarioVerdict),
    skipped: skipped.map(({ name }) => name),
    cpu: {
      slowestMoveMs: rounded(cpu.slowestMoveMs),
      heaviestGameMs: rounded(cpu.heaviestGameMs),
      moveMs,
      gameMs,
    },
    warnings: qualified ? cpuWarnings(cpu, job.settings.limits) : [],
  };
}

/** Only `limit` faults depend on the machine, and a slower one may take twice as long. */
export function cpuWarnings({ slowestMoveMs, heaviestGameMs }: CpuUse, { moveMs, gameMs }: Limits): string[] {
  const warn = (what: string, used: number, limit: number | null): string[] =>
    limit !== null && used > limit / 2
      ? [
          `The ${what} took ${Math.round(used)} ms, over half the limit of ${limit} ms. On a slower machine it may fault.`,
        ]
      : [];
  return [...warn("slowest move", slowestMoveMs, moveMs), ...warn("heaviest game", heaviestGameMs, gameMs)];
}

const rounded = (ms: number): number => Math.round(ms * 10) / 10;

// The work that the service does on an upload. All of it happens in child processes.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import { sourcesOf } from "../../../../sandbox/source-position.js";
import type { Validator } from "../../../../validator/validator.js";
import type { Game } from "../../../engine/game.js";
import { exclusionOf } from "../../../api/entry.js";
import { createJob, type Job } from "../../../api/job.js";
import { verdictOf } from "../../../api/qualify.js";
import { runTournament } from "../../../api/tournament.js";
import { HOUSE_PREFIX } from "../../../players/house.js";
import { type CheckedSubmission, checkSubmission } from "../../../players/submissions.js";
import { type Examination, Examiner, simplestFailure } from "../../../contest/qualification/examiner.js";
import { QUALIFICATION_SEED, type SuiteScenario, suiteOf } from "../../../contest/qualification/suite.js";
import { type GameReport, reportGame } from "../../../engine/transcript.js";
import type { Player } from "../../../runner/types.js";
import { Worker } from "../../../runner/local/worker.js";
import { playSettings } from "../actions.js";
import type { Course } from "../course.js";
import type { Findings, Upload } from "../types.js";
import { writeUpload } from "../upload-files.js";
import { fingerprintOf } from "./fingerprint.js";

/** As many as a tournament has deals by default, since that number follows from how long a game is. */
export const soakGamesOf = (game: Game): number => game.defaults.deals;
const SOAK_ROUNDS = 10;
const PRACTICE_DEALS = 30;
/** What the starter calls the course's settings. */
export const SETTINGS_FILE = "course.json";

export interface TaskContext {
  course: Course;
  upload: Upload;
  validator: Validator;
  log: Logger;
  /** A task that is aborted rejects, and saves nothing. */
  signal: AbortSignal;
}

export async function check(context: TaskContext): Promise<void> {
  const { course, upload } = context;
  const { version } = course.settingsSource;
  const job = jobFor(context);
  const checked = await validate(context);
  const { entrant } = checked;
  const exam = entrant && (await examine(job, entrant, suiteOf(job.game, job.settings), QUALIFICATION_SEED));

  // Commands name the folder that the starter unpacks to, and no path of the server.
  const submission = { ...checked, path: upload.team, examination: exam?.examination };
  const verdict = verdictOf(job, submission, ["--config", `${upload.team}/${SETTINGS_FILE}`]);
  course.change(() => {
    course.uploads.update(upload.id, {
      status: verdict.qualified ? "qualified" : entrant ? "failed" : "rejected",
      needsCheck: false,
      settingsVersion: version,
      reason: exclusionOf(submission)?.reason ?? null,
      fingerprint: entrant ? fingerprintOf(entrant) : null,
      cpuMsPerDeal: exam?.examination.cpuMsPerDeal ?? null,
      hasPractised: false,
      soakGames: 0,
      hasSoakFault: false,
    });
    course.uploads.saveFindings(upload.id, { verdict, failingGame: exam?.failingGame });
    if (entrant) course.uploads.saveSources(upload.id, sourcesOf(entrant.bundle));
  }, upload.team);
}

/** A small tournament against the house players, on the same deals for every upload. */
export function practise(context: TaskContext): Promise<void> {
  const { course, upload } = context;
  const house = course.game.housePlayers.map((name) => HOUSE_PREFIX + name);
  const seatable = course.settings.tableSizes.filter((size) => size <= house.length + 1);
  const tableSizes = seatable.length > 0 ? seatable : [course.game.seatRange(course.settings.rules).min];
  // A fault costs its game, as it would at best in the tournament.
  const job = jobFor(context, { house, tableSizes, faultsAllowed: PRACTICE_DEALS * (house.length + 1) });
  return inScratch(course, async (folder) => {
    const known = [
      {
        path: await writeUpload(course, upload, join(folder, "class")),
        team: upload.team,
        hasQualified: true,
      },
    ];
    const { standings } = await runTournament(
      job,
      { known },
      { out: join(folder, "run"), seed: "practice", deals: PRACTICE_DEALS },
    );
    save(context, { hasPractised: true }, { practice: standings });
  });
}

/** One more round of games on the tournament's settings, in search of a rare fault. */
export async function soak(context: TaskContext): Promise<void> {
  const { upload } = context;
  const job = jobFor(context);
  const round = Math.ceil(soakGamesOf(job.game) / SOAK_ROUNDS);
  const seed = `soak-${upload.soakGames}`;
  const checked = await validate(context);
  const exam =
    checked.entrant &&
    (await examine(job, checked.entrant, suiteOf(job.game, job.settings, round).slice(-1), seed));
  const flags = ["--seed", seed, "--config", `${upload.team}/${SETTINGS_FILE}`];
  const [result] = verdictOf(
    job,
    { ...checked, path: upload.team, examination: exam?.examination },
    flags,
  ).scenarios;
  const { fault, command = "", games = round } = result ?? {};
  const soakFault = fault && exam?.failingGame && { fault, command, game: exam.failingGame };
  save(
    context,
    { soakGames: upload.soakGames + games, hasSoakFault: soakFault !== undefined },
    { soakFault },
  );
}

function save({ course, upload, signal }: TaskContext, changes: Partial<Upload>, findings: Findings): void {
  signal.throwIfAborted();
  // The settings have changed meanwhile, so this is out of date.
  if (course.settingsSource.version !== upload.settingsVersion) return;
  course.change(() => {
    course.uploads.update(upload.id, changes);
    course.uploads.saveFindings(upload.id, { ...course.uploads.findings(upload.id), ...findings });
  }, upload.team);
}

function jobFor({ course, log, signal }: TaskContext, changes: object = {}): Job {
  const config = { ...playSettings(course.settings), ...changes };
  return createJob({ game: course.game.name, config, workers: 1 }, { log, signal });
}

export function validate({
  course,
  upload,
  validator,
}: Pick<TaskContext, "course" | "upload" | "validator">): Promise<CheckedSubmission> {
  return inScratch(course, async (folder) => {
    const checked = await checkSubmission(
      course.game,
      { path: await writeUpload(course, upload, folder), team: upload.team },
      validator,
    );
    return { ...checked, team: upload.team };
  });
}

async function examine(
  { game, log, signal }: Job,
  entrant: Player,
  suite: readonly SuiteScenario[],
  seed: string,
): Promise<{ examination: Examination; failingGame?: GameReport }> {
  signal?.throwIfAborted();
  const worker = new Worker(log);
  const stop = (): void => void worker.close();
  signal?.addEventListener("abort", stop);
  try {
    const examination = await new Examiner({ game, suite, seed }, entrant, worker).examine();
    const simplest = simplestFailure(examination.results);
    return { examination, failingGame: simplest && reportGame(game, simplest.failure.game) };
  } finally {
    signal?.removeEventListener("abort", stop);
    await worker.close();
  }
}

export async function inScratch<Result>(
  { scratch }: Course,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(scratch, { recursive: true });
  const folder = await mkdtemp(join(scratch, "task-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

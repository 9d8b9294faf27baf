// The work that the service does on an upload. All of it happens in the pool's processes.
import { submissionOf } from "../../../../validator/intake/submission.js";
import type { Diagnostic } from "../../../../validator/types.js";
import { commandLine } from "../../../base/command-line.js";
import type { Practice } from "../../../contest/gauntlet/practice.js";
import {
  type Examination,
  Examiner,
  reportFailure,
  simplestFailure,
} from "../../../contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../contest/qualification/suite.js";
import { verdictOf } from "../../../contest/qualification/verdict.js";
import { exclusionOf, reasonWithPlace } from "../../../contest/tournament/exclusion.js";
import type { Game } from "../../../engine/game.js";
import type { GameReport } from "../../../engine/transcript.js";
import { DEFAULT_GAME } from "../../../games/registry.js";
import { compile, type Compiled, diagnosticsOn } from "../../../players/compile.js";
import type { Player } from "../../../players/player.js";
import { SETTINGS_FILE } from "../../../players/starter.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import type { Findings, Upload } from "../types.js";

/** As many as a tournament has deals by default, since that number follows from how long a game is. */
export const soakGamesOf = (game: Game): number => game.defaults.deals;
const SOAK_ROUNDS = 10;

export interface Task {
  course: Course;
  upload: Upload;
  /** For this upload's games alone. */
  share: Share;
  /** For all uploads, since a validator is slow to start. */
  validators: Share;
  practice: Practice;
}

export async function giveVerdict({ course, upload, share, validators }: Task): Promise<void> {
  const { game, settings } = course;
  const { version } = course.settingsSource;
  const compiled = await compileOnce(course, upload, validators);
  const { player, diagnostics } = compiled;
  const exam = {
    game,
    suite: suiteOf(game, settings),
    seed: QUALIFICATION_SEED,
    budgetMs: settings.qualificationMs,
  };
  const examination = player && (await new Examiner(exam, player, share).examine());
  const verdict = verdictOf(
    {
      team: upload.team,
      path: upload.team,
      diagnostics: diagnosticsOn(settings.limits.clock, diagnostics),
      examination,
    },
    settings.limits,
    playCommand(game, upload),
  );
  const exclusion = exclusionOf(upload.team, { ...compiled, examination });
  course.change(() => {
    course.uploads.update(upload.id, {
      status: verdict.qualified ? "qualified" : player ? "failed" : "rejected",
      needsVerdict: false,
      settingsVersion: version,
      reason: exclusion ? reasonWithPlace(exclusion) : null,
      problem: null,
      cpuMsPerDeal: examination?.cpuMsPerDeal ?? null,
      hasPractised: false,
      soakGames: 0,
      hasSoakFault: false,
    });
    course.uploads.saveFindings(upload.id, {
      diagnostics,
      verdict,
      exclusion,
      failingGame: examination && failingGameOf(game, examination),
    });
  }, upload.team);
}

const diagnosticsOf = ({ verdict, diagnostics }: Findings): Diagnostic[] =>
  diagnostics ?? verdict?.diagnostics ?? [];

export function compileUpload(
  course: Course,
  { id, team }: Upload,
  validators: Share,
  game = course.game,
): Promise<Compiled> {
  return compile(game, submissionOf(team, course.uploads.files(id)), team, validators);
}

/** The player is stored before it plays a game, so every later game, under any settings, is played by the same bundle. */
async function compileOnce(
  course: Course,
  upload: Upload,
  validators: Share,
): Promise<Omit<Compiled, "team">> {
  const { id, team } = upload;
  const { interfaceHash } = course;
  const stored = upload.interfaceHash === interfaceHash ? course.uploads.player(upload) : undefined;
  if (stored) return { player: stored, diagnostics: diagnosticsOf(course.uploads.findings(id)) };
  const { player, diagnostics } = await compileUpload(course, upload, validators);
  course.change(() => {
    course.uploads.update(id, { interfaceHash, bundleHash: null, sourceHash: null, fingerprint: null });
    if (player) course.uploads.savePlayer(id, player);
    course.uploads.saveFindings(id, { ...course.uploads.findings(id), diagnostics });
  }, team);
  return { player: player && { ...player, team }, diagnostics };
}

export async function givePracticeScore(task: Task): Promise<void> {
  const { course, share, practice } = task;
  const { standings, cpuMsPerDeal, review } = await practice.of(course.settings, playerOf(task), share);
  save(task, { hasPractised: true, cpuMsPerDeal }, { practice: standings, review });
}

/** One more round of games on the tournament's settings, in search of a rare fault. */
export async function soak(task: Task): Promise<void> {
  const { course, upload, share } = task;
  const { game, settings } = course;
  const round = Math.ceil(soakGamesOf(game) / SOAK_ROUNDS);
  const exam = { game, suite: suiteOf(game, settings, round).slice(-1), seed: `soak-${upload.soakGames}` };
  const examination = await new Examiner(exam, playerOf(task), share).examine();
  const examined = { team: upload.team, path: upload.team, diagnostics: [], examination };
  const verdict = verdictOf(examined, settings.limits, playCommand(game, upload, "--seed", exam.seed));
  const { fault, command = "", games = round } = verdict.scenarios[0] ?? {};
  const failingGame = failingGameOf(game, examination);
  const soakFault = fault && failingGame && { fault, command, game: failingGame };
  save(task, { soakGames: upload.soakGames + games, hasSoakFault: soakFault !== undefined }, { soakFault });
}

function playerOf({ course, upload }: Task): Player {
  const player = course.uploads.player(upload);
  if (!player) throw new RangeError(`Upload ${upload.id} has no player`);
  return player;
}

function save({ course, upload }: Task, changes: Partial<Upload>, findings: Findings): void {
  // The settings have changed meanwhile, so this is out of date.
  if (course.settingsSource.version !== upload.settingsVersion) return;
  course.change(() => {
    course.uploads.update(upload.id, changes);
    course.uploads.saveFindings(upload.id, { ...course.uploads.findings(upload.id), ...findings });
  }, upload.team);
}

/** Commands name the folder that the starter unpacks to, and no path of the server. */
function playCommand(game: Game, { team }: Upload, ...flags: string[]): (...words: string[]) => string {
  const last = [
    ...flags,
    "--config",
    `${team}/${SETTINGS_FILE}`,
    // The settings in a starter of release 0.1 do not name their game.
    ...(game.package.isBuiltIn && game.name !== DEFAULT_GAME ? ["--game", game.name] : []),
  ];
  return (...words) => commandLine("cardroom", ["play", ...words, ...last]);
}

function failingGameOf(game: Game, { results }: Examination): GameReport | undefined {
  const simplest = simplestFailure(results);
  return simplest && reportFailure(game, simplest.failure);
}

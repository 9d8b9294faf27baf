// The package's public interface. Every later release keeps all that is exported here, so export little.
import { runCheck } from "./api/check.js";
import { runCompare } from "./api/compare.js";
import { createJob } from "./api/job.js";
import type {
  CheckOptions,
  CompareOptions,
  PlayOptions,
  QualifyOptions,
  RegradeOptions,
  SimilarOptions,
  TournamentOptions,
} from "./api/options.js";
import { runPlay } from "./api/play.js";
import { runQualify } from "./api/qualify.js";
import { gameOfRun, runRegrade } from "./api/regrade.js";
import type {
  CheckResult,
  CompareResult,
  QualifyResult,
  RegradeResult,
  SimilarResult,
} from "./api/results.js";
import { runSimilar } from "./api/similar.js";
import { runTournament } from "./api/tournament.js";
import type { Transcript } from "./engine/transcript.js";
import type { TournamentResult } from "./contest/tournament/result.js";

export type * from "./games/player-types.js";

/** Validates and bundles one `.ts` file, folder or `.zip`. It runs no game. */
export async function check(submission: string, options: CheckOptions = {}): Promise<CheckResult> {
  return runCheck(await createJob(options), submission, options.team);
}

/** Checks each submission, or each one in a class, and puts it through the qualification suite. */
export async function qualify(
  submissions: string | readonly string[],
  options: QualifyOptions = {},
): Promise<QualifyResult> {
  const teams = await runQualify(await createJob(options), [submissions].flat(), options);
  return { teams: teams.map(({ verdict }) => verdict) };
}

/** Plays one game among submissions, `house:` and `tcp://` players. A rejected submission gives its check instead. */
export async function play(
  players: readonly string[],
  options: PlayOptions = {},
): Promise<Transcript | CheckResult> {
  const played = await runPlay(await createJob(options), players, options);
  return "transcript" in played ? played.transcript : played;
}

/** Checks, qualifies and ranks a class, and records the run in `options.out`. */
export async function tournament(
  submissions: string | readonly string[],
  options: TournamentOptions,
): Promise<TournamentResult> {
  return runTournament(await createJob(options), [submissions].flat(), options);
}

/** Scores one player, or says which of two is better. A rejected submission gives its check instead. */
export async function compare(
  players: string | readonly string[],
  options?: CompareOptions,
): Promise<CompareResult | CheckResult>;
export async function compare(
  newer: string,
  older: string,
  options?: CompareOptions,
): Promise<CompareResult | CheckResult>;
export async function compare(
  first: string | readonly string[],
  second?: string | CompareOptions,
  third: CompareOptions = {},
): Promise<CompareResult | CheckResult> {
  const [players, options] =
    typeof second === "string" ? [[first, second], third] : [[first], second ?? third];
  return runCompare(await createJob(options), players.flat(), options);
}

/** Checks and qualifies one submission, scores it against a finished run's field, and records that in the run. */
export async function regrade(
  run: string,
  submission: string,
  options: RegradeOptions = {},
): Promise<RegradeResult> {
  return runRegrade(
    await createJob(options, { game: await gameOfRun(run, options) }),
    run,
    submission,
    options,
  );
}

/** Ranks the pairs of a class's teams by the code that they share. It plays no game, and changes no grade. */
export async function similar(
  submissions: string | readonly string[],
  options: SimilarOptions = {},
): Promise<SimilarResult> {
  return runSimilar(await createJob(options), [submissions].flat(), options);
}

// The seam below the compiler: these use it in the test's own process, which saves starting one for each command.
import { setFlagsFromString } from "node:v8";
import { runCheck } from "../../host/api/check.js";
import { runCompare } from "../../host/api/compare.js";
import { createJob } from "../../host/api/job.js";
import type { CompareOptions } from "../../host/api/options.js";
import { runPlay } from "../../host/api/play.js";
import { runQualify } from "../../host/api/qualify.js";
import { gameOfRun, runRegrade } from "../../host/api/regrade.js";
import { runSimilar } from "../../host/api/similar.js";
import { runTournament } from "../../host/api/tournament.js";
import type { Game } from "../../host/engine/game.js";
import type * as api from "../../host/index.js";
import { Pool, type PoolOptions } from "../../host/runner/pool.js";
import { loadBundler } from "../../validator/compile/bundler.js";
import { filesOf } from "../../validator/intake/file-tree.js";
import { finish, validate } from "../../validator/validate.js";
import { bundlerPath, type ValidationRequest } from "../../validator/validator.js";
import { briefly } from "./built-in.js";
import { keyOf, recall, remember } from "./memo.js";
import { testWorker } from "./test-worker.js";

let bundler: Promise<void> | undefined;

export function loadCompiler() {
  // As in the validator's own process.
  if (!bundler) setFlagsFromString("--liftoff-only");
  return (bundler ??= loadBundler(bundlerPath()));
}

export const inProcessValidator = {
  residentMb: 0,
  close: () => Promise.resolve(),
  async validate(request: ValidationRequest) {
    await loadCompiler();
    return finish(await validate(request));
  },
};

/** Many tests seat the same few players. */
export const cachingValidator = {
  ...inProcessValidator,
  async validate(request: ValidationRequest) {
    const { submission, team, contract, onlyReads, onlyTokenises } = request;
    const { name, file, tree } = submission;
    const files = await Promise.all(
      (await filesOf(tree)).map(async (path) => [path, (await tree.read(path)).toString("base64")]),
    );
    const key = keyOf(contract, team, name, file, files, onlyReads, onlyTokenises);
    return recall(key) ?? remember(key, await inProcessValidator.validate(request));
  },
};

export const testPool = (options: PoolOptions = {}) =>
  new Pool({ cores: 2, makeValidator: () => cachingValidator, makeWorker: testWorker, ...options });

export async function testJob(options: Parameters<typeof createJob>[0] = {}, game?: Game) {
  return { ...(await createJob(options, { game })), pool: testPool({ cores: options.workers ?? 2 }) };
}

export const check: typeof api.check = async (path, options = {}) =>
  runCheck(await testJob(options), path, options.team);

export const qualify: typeof api.qualify = async (paths, options = {}) => ({
  teams: (await runQualify(await testJob(options), [paths].flat(), options)).map(({ verdict }) => verdict),
});

export const play: typeof api.play = async (players, options = {}) => {
  const played = await runPlay(await testJob(options), players, options);
  return "transcript" in played ? played.transcript : played;
};

export const tournament: typeof api.tournament = async (paths, options) =>
  runTournament(await testJob(options), [paths].flat(), options);

/** Of a Sevens whose qualification is brief, as its regrades' then is. */
export const briefTournament: typeof api.tournament = async (paths, options) =>
  runTournament(await testJob(options, briefly()), [paths].flat(), options);

export const compare = async (players: string[], options: CompareOptions = {}) =>
  runCompare(await testJob(options), players, options);

export const regrade: typeof api.regrade = async (run, path, options = {}) =>
  runRegrade(await testJob(options, await gameOfRun(run, options)), run, path, options);

export const similar: typeof api.similar = async (paths, options = {}) =>
  runSimilar(await testJob(options), [paths].flat(), options);

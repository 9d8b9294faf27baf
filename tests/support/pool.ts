// The seam below the compiler: these use it in the test's own process, which saves starting one for each command.
import { setFlagsFromString } from "node:v8";
import { runCheck } from "../../host/api/check.js";
import { runCompare } from "../../host/api/compare.js";
import { createJob } from "../../host/api/job.js";
import type { CompareOptions } from "../../host/api/options.js";
import { runPlay } from "../../host/api/play.js";
import { runQualify } from "../../host/api/qualify.js";
import { runRegrade, withGameOfRun } from "../../host/api/regrade.js";
import { runTournament } from "../../host/api/tournament.js";
import { sha256 } from "../../host/base/hash.js";
import type * as api from "../../host/index.js";
import { Pool, type PoolOptions } from "../../host/runner/pool.js";
import { loadBundler } from "../../validator/compile/bundler.js";
import { filesOf } from "../../validator/intake/file-tree.js";
import type { Validation } from "../../validator/types.js";
import { finish, validate } from "../../validator/validate.js";
import { bundlerPath, type ValidationRequest } from "../../validator/validator.js";
import { keptWorker } from "./kept-workers.js";

let bundler: Promise<void> | undefined;

export const inProcessValidator = {
  residentMb: 0,
  close: () => Promise.resolve(),
  async validate(request: ValidationRequest) {
    // As in the validator's own process.
    if (!bundler) setFlagsFromString("--liftoff-only");
    await (bundler ??= loadBundler(bundlerPath()));
    return finish(await validate(request));
  },
};

const validations = new Map<string, Validation>();

/** Many tests seat the same few players. */
const cachingValidator = {
  ...inProcessValidator,
  async validate(request: ValidationRequest) {
    const { submission, team, contract } = request;
    const { name, file, tree } = submission;
    const files = await Promise.all(
      (await filesOf(tree)).map(async (path) => [path, (await tree.read(path)).toString("base64")]),
    );
    const key = sha256(JSON.stringify([contract.parameterModule, team, name, file, files]));
    const validation = validations.get(key) ?? (await inProcessValidator.validate(request));
    validations.set(key, validation);
    return structuredClone(validation);
  },
};

export const testPool = (options: PoolOptions = {}) =>
  new Pool({ cores: 2, makeValidator: () => cachingValidator, makeWorker: keptWorker, ...options });

export function testJob(options: Parameters<typeof createJob>[0] = {}) {
  return { ...createJob(options), pool: testPool({ cores: options.workers ?? 2 }) };
}

export const check: typeof api.check = async (path, options = {}) =>
  runCheck(testJob(options), path, options.team);

export const qualify: typeof api.qualify = async (paths, options = {}) => ({
  teams: (await runQualify(testJob(options), [paths].flat(), options)).map(({ verdict }) => verdict),
});

export const play: typeof api.play = async (players, options = {}) => {
  const played = await runPlay(testJob(options), players, options);
  return "transcript" in played ? played.transcript : played;
};

export const tournament: typeof api.tournament = async (paths, options) =>
  runTournament(testJob(options), [paths].flat(), options);

export const compare = async (players: string[], options: CompareOptions = {}) =>
  runCompare(testJob(options), players, options);

export const regrade: typeof api.regrade = async (run, path, options = {}) =>
  runRegrade(testJob(await withGameOfRun(run, options)), run, path, options);

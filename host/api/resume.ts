import { labelOf } from "./submissions.js";
import type { RunFolder } from "../contest/tournament/run/run-folder.js";
import { UsageError } from "../base/usage-error.js";
import type { Applicants } from "./applicants.js";
import type { Game } from "../engine/game.js";
import type { Job } from "../contest/job.js";
import type { Settings } from "../contest/settings/settings.js";
import type { TournamentOptions } from "./options.js";

/** `grades` changes no game, and `house` shows in the players. */
const SETTINGS_THAT_CHANGE_PLAY = ["limits", "faultsAllowed", "tableSizes", "rules"] as const;

/** A run folder holds one tournament. A command that asks for another is refused, with every difference. */
export function requireSameTournament(
  run: RunFolder,
  job: Job,
  options: TournamentOptions,
  applicants: Applicants,
): void {
  const differences = [...optionDifferences(run, job, options), ...playerDifferences(run, applicants)];
  if (differences.length === 0) return;
  const list = differences.map((difference) => `\n  ${difference}`).join("");
  throw new UsageError(
    `${run.path} holds another tournament, and was left as it is:${list}\nFor a new one, give another --out.`,
  );
}

function* optionDifferences(
  { manifest, settings, game }: RunFolder,
  job: Job,
  options: TournamentOptions,
): Generator<string> {
  const { maxDeals = manifest.deals, precision: recordedPrecision } = manifest.goal ?? {};
  const {
    seed = manifest.seed,
    deals = maxDeals,
    precision = recordedPrecision,
    skipQualification = false,
  } = options;
  if (job.game.name !== manifest.game) yield `its game is ${manifest.game}`;
  else if (!hasSameRules(game, job.game)) yield `the rules of ${manifest.game} have changed`;
  if (seed !== manifest.seed) yield "it has another seed (leave out --seed to use the recorded one)";
  if (deals !== maxDeals) yield `it has ${manifest.goal ? "at most " : ""}${maxDeals} deals, not ${deals}`;
  if (precision !== recordedPrecision) {
    yield `it was started ${recordedPrecision === undefined ? "without --precision" : `with --precision ${recordedPrecision}`}`;
  }
  if (skipQualification !== manifest.skipQualification) {
    yield `it was started ${manifest.skipQualification ? "with" : "without"} --skip-qualification`;
  }
  yield* playSettingDifferences(settings, job.settings);
}

/** A run goes on with the game that it stored, even if a later release has tidied a built-in one. */
function hasSameRules({ package: recorded }: Game, { package: given }: Game): boolean {
  return recorded.rulesHash === given.rulesHash || (recorded.isBuiltIn === true && given.isBuiltIn === true);
}

export function* playSettingDifferences(recorded: Settings, given: Settings): Generator<string> {
  for (const key of SETTINGS_THAT_CHANGE_PLAY) yield* settingDifferences(key, recorded[key], given[key]);
}

function* settingDifferences(name: string, recorded: unknown, given: unknown): Generator<string> {
  const isGroup = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (isGroup(recorded) && isGroup(given)) {
    for (const key of Object.keys({ ...recorded, ...given }))
      yield* settingDifferences(`${name}.${key}`, recorded[key], given[key]);
    return;
  }
  const [was, is] = [recorded, given].map((value) =>
    value === undefined ? "absent" : JSON.stringify(value),
  );
  if (was !== is) yield `its setting ${name} is ${was ?? ""}, not ${is ?? ""}`;
}

function* playerDifferences({ manifest }: RunFolder, { submissions, house }: Applicants): Generator<string> {
  const recorded = new Map(
    [...manifest.players, ...manifest.excluded].map(({ team, sourceHash }) => [team, sourceHash]),
  );
  const given = new Map([
    ...submissions.map((submission) => [labelOf(submission), submission.player?.sourceHash] as const),
    ...house.map(({ team, sourceHash }) => [team, sourceHash] as const),
  ]);
  for (const team of new Set([...recorded.keys(), ...given.keys()])) {
    if (!given.has(team)) yield `${team} is missing now`;
    else if (!recorded.has(team)) yield `${team} is new`;
    else if (given.get(team) !== recorded.get(team)) yield `the source of ${team} has changed`;
  }
}

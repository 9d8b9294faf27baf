import { secondsIn } from "../base/duration.js";
import { at } from "../base/lists.js";
import { secretSeed } from "../base/secret-seed.js";
import { UsageError } from "../base/usage-error.js";
import { compareIn, type Comparison, type ComparisonLimits } from "../contest/gauntlet/compare.js";
import { fixtureAt, type Gauntlet } from "../contest/gauntlet/gauntlet.js";
import type { GamePlace } from "../contest/gauntlet/scorecard.js";
import { MAX_DEALS } from "../contest/tournament/goal.js";
import { rehearseAll } from "../contest/tournament/rehearsal.js";
import { allHousePlayers, houseField, isHouseName } from "../players/house.js";
import type { Player } from "../players/player.js";
import { checkClass } from "./class/check-class.js";
import { type CommandJob, requireCount } from "./job.js";
import { admit } from "./one-game.js";
import type { CompareOptions } from "./options.js";
import type { CheckResult, CompareResult } from "./results.js";
import type { CheckedSubmission } from "./submissions.js";

/** For one who sets no limit, and is waiting for the answer. */
const DEFAULT_LIMITS: ComparisonLimits = { seconds: 120, dealsIfAlike: 256 };

/** A score, or a comparison of two; or else the verdict on the first submission that is rejected. */
export async function runCompare(
  job: CommandJob,
  labels: readonly string[],
  options: CompareOptions,
): Promise<CompareResult | CheckResult> {
  if (labels.length < 1 || labels.length > 2)
    throw new UsageError("Give one player, or a new one and an old one. Opponents go after --against.");
  const { seed = secretSeed(), time } = options;
  const deals = requireCount("deals", options.deals ?? MAX_DEALS, MAX_DEALS);
  const limits = time === undefined ? (options.deals ? {} : DEFAULT_LIMITS) : { seconds: secondsIn(time) };
  const { tableSizes } = job.settings;
  const { against, checked } = await opponentsOf(job, options);
  const names = [...new Set([...labels, ...against])];
  const admitted = await admit(job, names, { checked });
  if (!Array.isArray(admitted)) return admitted;

  const submitted = names.filter((name) => !isHouseName(name));
  const rehearsed = await rehearseAll(
    job,
    submitted.map((name) => at(admitted, names.indexOf(name))),
    tableSizes,
  );
  const house = allHousePlayers(job.game);
  const playerNamed = (name: string): Player =>
    house.find(({ team }) => team === name) ?? at(rehearsed, submitted.indexOf(name));
  const gauntlet = { seed, deals, tableSizes, field: against };
  const seated = { ...gauntlet, field: against.map(playerNamed) };
  return resultOf(job, gauntlet, labels, await compareIn(job, seated, labels.map(playerNamed), limits));
}

async function opponentsOf(
  job: CommandJob,
  options: CompareOptions,
): Promise<{ against: string[]; checked: CheckedSubmission[] }> {
  const against: string[] = [];
  const checked: CheckedSubmission[] = [];
  for (const name of [options.against ?? []].flat()) {
    const submissions = isHouseName(name) ? undefined : (await checkClass(job, [name])).submissions;
    checked.push(...(submissions ?? []));
    against.push(...(submissions?.map(({ path }) => path) ?? [name]));
  }
  return {
    against: against.length > 0 ? against : houseField(job.game).map(({ team }) => team),
    checked,
  };
}

function resultOf(
  job: CommandJob,
  gauntlet: Gauntlet<string>,
  labels: readonly string[],
  { scorecards, differences, stoppedBy }: Comparison,
): CompareResult {
  function commandFor(label: string, place: GamePlace): string {
    const { seed, players: seating } = fixtureAt(gauntlet, label, place);
    return job.command("play", ...seating, "--seed", seed);
  }
  const players = labels.map((label, place) => {
    const { score, faultTooMany: first } = at(scorecards, place);
    const { low, high, faults } = score;
    const faulted = first && { fault: first.fault, command: commandFor(label, first) };
    return { label, score: score.score, low, high, faults, ...faulted };
  });
  const means = scorecards.map(({ sample }) => sample.meansByTableSize());
  const { deals, sample } = at(scorecards, 0);
  return {
    game: job.game.name,
    seed: gauntlet.seed,
    deals,
    games: labels.length * sample.games,
    stoppedBy,
    against: [...gauntlet.field],
    players,
    byTableSize: at(means, 0).map(({ seats, deals: played }, size) => ({
      seats,
      deals: played,
      scores: means.map((own) => at(own, size).mean),
    })),
    ...(differences && {
      difference: differences.difference,
      verdict: differences.verdict,
      differingGames: differences.differingGames,
      largestDifferences: differences.largest.map((place) => ({
        ...place,
        commands: labels.map((label) => commandFor(label, place)),
      })),
    }),
  };
}

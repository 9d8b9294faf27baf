// What a team is told of its qualification.
import type { Limits } from "../../../sandbox/types.js";
import type { Compiled } from "../../players/compile.js";
import { type Examination, faultOf, type ScenarioResult, type TimeUse } from "./examiner.js";
import type { ScenarioVerdict, TeamVerdict } from "./types.js";

/** A rejected submission has no examination. */
export interface Examined extends Compiled {
  /** The submission, as its team would name it in a command. */
  path: string;
  examination?: Examination | undefined;
}

/** `playCommand` turns the arguments of `play` into a command that the team can paste. */
export function verdictOf(
  { team, path, diagnostics, examination }: Examined,
  limits: Limits,
  playCommand: (...words: string[]) => string,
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

  function scenarioVerdict({
    scenario: { name, summary },
    games,
    failure,
    overBudget,
  }: ScenarioResult): ScenarioVerdict {
    if (overBudget) return { name, summary, passed: false, games, fault: overBudget };
    if (!failure) return { name, summary, passed: true, games };
    const trial = failure.id.join(".");
    const command = playCommand(path, "--scenario", name, "--trial", trial);
    return { name, summary, passed: false, games, fault: failure.fault, trial, command };
  }
  const { results, skipped, time } = examination;
  const { moveMs, gameMs, clock } = limits;
  const qualified = !results.some(faultOf);
  return {
    ...rejected,
    qualified,
    scenarios: results.map(scenarioVerdict),
    skipped: skipped.map(({ name }) => name),
    cpu: {
      slowestMoveMs: rounded(time.slowestMoveMs),
      heaviestGameMs: rounded(time.heaviestGameMs),
      moveMs,
      gameMs,
      clock,
    },
    warnings: qualified ? cpuWarnings(time, limits) : [],
  };
}

/** A slower machine may take twice the CPU time. Counted time is the same on all, so a player may use it to the end. */
export function cpuWarnings(
  { slowestMoveMs, heaviestGameMs }: TimeUse,
  { moveMs, gameMs, clock }: Limits,
): string[] {
  if (clock === "counted") return [];
  const warn = (what: string, used: number, limit: number | null): string[] =>
    limit !== null && used > limit / 2
      ? [
          `The ${what} took ${Math.round(used)} ms, over half the limit of ${limit} ms. On a slower machine it may fault.`,
        ]
      : [];
  return [...warn("slowest move", slowestMoveMs, moveMs), ...warn("heaviest game", heaviestGameMs, gameMs)];
}

/** A quick move is never 0 ms. */
const rounded = (ms: number): number => Number(ms < 1 ? ms.toPrecision(2) : ms.toFixed(1));

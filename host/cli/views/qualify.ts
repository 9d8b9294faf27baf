import type { Game } from "../../engine/game.js";
import { sum } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import type { ExaminedTeam } from "../../api/qualify.js";
import type { ScenarioVerdict, TeamVerdict } from "../../contest/qualification/types.js";
import { labelOf } from "../../api/submissions.js";
import { type Examination, reportFailure, simplestFailure } from "../../contest/qualification/examiner.js";
import { bold, columns, green, indent, lines, paragraphs, red, safeLine, grid, yellow } from "../text.js";
import { countsOf, showDiagnostic } from "./check.js";
import { showFault } from "./fault.js";
import { showHandRecord } from "./game.js";

/** One team gets every scenario. A class gets the details of those that failed, and then a line for each. */
export function showQualification(game: Game, teams: readonly ExaminedTeam[]): string {
  const [only] = teams;
  if (only && teams.length === 1) return showTeam(game, only, only.verdict.scenarios);

  const troubled = teams.filter(({ verdict }) => !verdict.qualified || verdict.warnings.length > 0);
  const details = troubled.map((team) => {
    const failed = team.verdict.scenarios.filter(({ passed }) => !passed);
    return lines(bold(safeLine(nameOf(team.verdict))), indent(showTeam(game, team, failed)));
  });
  const rows = teams.map(({ verdict }) => [
    nameOf(verdict),
    verdict.qualified ? "qualified" : verdict.cpu ? "failed" : "rejected",
    verdict.cpu
      ? `${verdict.scenarios.filter(({ passed }) => passed).length} of ${verdict.scenarios.length + verdict.skipped.length}`
      : "",
    verdict.cpu ? `${verdict.cpu.slowestMoveMs.toFixed(1)} ms` : "",
  ]);
  const qualified = teams.filter(({ verdict }) => verdict.qualified).length;
  return paragraphs(
    ...details,
    grid(["Team", "Verdict", "Scenarios", "Slowest move"], rows, "llrr"),
    `${qualified} of ${plural(teams.length, "team")} qualified.`,
  );
}

function showTeam(
  game: Game,
  { verdict, examination }: ExaminedTeam,
  scenarios: readonly ScenarioVerdict[],
): string {
  const { diagnostics, skipped, warnings } = verdict;
  const name = bold(safeLine(nameOf(verdict)));
  if (!examination)
    return paragraphs(
      ...diagnostics.map(showDiagnostic),
      `${name} ${red("is rejected")}${countsOf(diagnostics)}.`,
    );

  const failed = verdict.scenarios.filter(({ passed }) => !passed).length;
  const games = sum(verdict.scenarios.map((scenario) => scenario.games));
  const all = plural(verdict.scenarios.length, "scenario");
  return paragraphs(
    ...diagnostics.map(showDiagnostic),
    showScenarios(scenarios),
    showSkipped(skipped),
    showSimplestFailure(game, verdict, examination),
    ...examination.results.map(({ overBudget }) => overBudget && showFault(overBudget)),
    lines(showCpu(verdict), ...warnings.map(yellow)),
    failed === 0
      ? `${name} ${green("qualifies")}: ${plural(games, "game")} in ${all}, without a fault.`
      : `${name} ${red("does not qualify")}: it failed ${failed} of ${all}.`,
  );
}

export const showSkipped = ({ length }: readonly string[]): string | false =>
  length > 0 && `After a limit fault the rest is not run: ${plural(length, "scenario")} skipped.`;

export function showScenarios(scenarios: readonly ScenarioVerdict[]): string {
  const rows = scenarios.map(({ name, games, passed, summary, trial }) =>
    passed
      ? [name, plural(games, "game")]
      : [name, trial === undefined ? "out of time" : `trial ${trial}`, summary],
  );
  const marked = columns(rows, "lll").map(
    (row, index) => `${scenarios[index]?.passed ? green("pass") : red("FAIL")}  ${row}`,
  );
  return lines(...marked);
}

function showSimplestFailure(
  game: Game,
  { scenarios }: TeamVerdict,
  { results }: Examination,
): string | undefined {
  const simplest = simplestFailure(results);
  if (!simplest) return undefined;
  const { scenario, failure } = simplest;
  const command = scenarios.find(({ name }) => name === scenario.name)?.command ?? "";
  return paragraphs(
    bold(`The smallest failing game that was found, in ${scenario.name}:`),
    indent(showHandRecord(reportFailure(game, failure), { untilFault: true })),
    indent(showFault(failure.fault)),
    lines("To play it again, with your console:", indent(safeLine(command))),
  );
}

function showCpu({ cpu }: TeamVerdict): string | undefined {
  if (!cpu) return undefined;
  const limit = (ms: number | null): string => (ms === null ? "no limit" : `limit ${ms} ms`);
  const heaviest =
    cpu.heaviestGameMs > 0 ? `, heaviest game ${cpu.heaviestGameMs} ms (${limit(cpu.gameMs)})` : "";
  return `${cpu.clock === "counted" ? "Counted" : "CPU"} time: slowest move ${cpu.slowestMoveMs} ms (${limit(cpu.moveMs)})${heaviest}.`;
}

const nameOf = ({ team, submission }: TeamVerdict): string => labelOf({ team, path: submission });

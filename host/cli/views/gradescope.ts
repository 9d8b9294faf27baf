import { stripVTControlCharacters } from "node:util";
import type { Game } from "../../engine/game.js";
import type { ExaminedTeam } from "../../api/qualify.js";
import { paragraphs } from "../text.js";
import { showDiagnostic } from "./check.js";
import { showFault } from "./fault.js";
import { showQualification } from "./qualify.js";

/** Gradescope's `results.json`: a point for the check, and one for each scenario, whether it ran or not. */
export function gradescopeResults(game: Game, team: ExaminedTeam): object {
  const { verdict, suite, examination } = team;
  const tests = [
    test("check", examination !== undefined, paragraphs(...verdict.diagnostics.map(showDiagnostic))),
    ...suite.map(({ name, summary }) => {
      const scenario = verdict.scenarios.find((ran) => ran.name === name);
      const detail = scenario ? scenario.fault && showFault(scenario.fault) : "This was not run.";
      return test(name, scenario?.passed ?? false, paragraphs(summary, detail));
    }),
  ];
  return {
    score: tests.filter(({ status }) => status === "passed").length,
    output: stripVTControlCharacters(showQualification(game, [team])),
    // Otherwise Gradescope would render a player's text as HTML.
    output_format: "text",
    test_output_format: "text",
    tests,
  };
}

/** Gradescope needs its file whatever happens, and shows nothing else. */
export const gradescopeFailure = (message: string): object => ({
  score: 0,
  output: `The submission could not be checked. Please tell the course's staff.\n${message}`,
  output_format: "text",
  tests: [],
});

function test(name: string, passed: boolean, output: string) {
  const status = passed ? "passed" : "failed";
  return {
    name,
    score: Number(passed),
    max_score: 1,
    status,
    output: stripVTControlCharacters(output),
    output_format: "text",
  };
}

import { showScore } from "../../base/decimal.js";
import type { RegradeResult } from "../../api/results.js";
import { plural } from "../../base/show.js";
import { bold, indent, lines, paragraphs, red, safeLine } from "../text.js";
import { showDiagnostic } from "./check.js";
import { showFault } from "./fault.js";

const withInterval = ({ score = 0, low = 0, high = 1 }: Partial<RegradeResult>): string =>
  `${showScore(score)} (95% interval: ${showScore(low)} to ${showScore(high)})`;

export function showRegrade(result: RegradeResult): string {
  if (result.score === undefined) return showFailure(result);
  const { team, counted, games, before, number = 0 } = result;
  return lines(
    bold(safeLine(`${team} scores ${withInterval(result)}, in ${plural(games, "game")}.`)),
    before ? `Its score so far was ${withInterval(before)}.` : "It had no score in this run.",
    counted
      ? `That is regrade ${number}, which "grades" now uses for this team. Nobody else's grade has changed.`
      : "This was a dry run, and nothing is recorded.",
  );
}

function showFailure({ team, games, reason = "", diagnostics, fault, command }: RegradeResult): string {
  const verdict = diagnostics ? "is rejected" : games === 0 ? "does not qualify" : "is disqualified";
  return paragraphs(
    ...(diagnostics?.map(showDiagnostic) ?? [safeLine(reason)]),
    fault && indent(showFault(fault)),
    command && `To see that game: ${safeLine(command)}`,
    `${bold(safeLine(team))} ${red(verdict)}. No grade has changed.`,
  );
}

export const showUndone = ({ team, number = 0 }: RegradeResult): string =>
  safeLine(`Regrade ${number} no longer counts. ${team} is graded as it was before it.`);

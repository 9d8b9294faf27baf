import { showScore } from "../../base/decimal.js";
import type { CompareResult } from "../../api/results.js";
import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { conclusionOf, signedScore } from "../../contest/gauntlet/conclusion.js";
import { bold, grid, indent, lines, paragraphs, safeLine } from "../text.js";
import { showFault } from "./fault.js";

const OPPONENTS_NAMED = 6;
const UNTIL = { verdict: "", deals: "", time: ", until the time was up", user: ", until you stopped it" };

export function showComparison(result: CompareResult): string {
  const { players, deals, games, seed, stoppedBy, against, largestDifferences = [] } = result;
  const hasFaults = players.some(({ faults }) => faults > 0);
  const rows = players.map(({ label, score, low, high, faults }) => [
    label,
    showScore(score),
    `${showScore(low)} to ${showScore(high)}`,
    hasFaults ? `${faults}` : "",
  ]);
  const opponents =
    against.length > OPPONENTS_NAMED ? plural(against.length, "opponent") : against.join(", ");
  return paragraphs(
    bold(safeLine(headlineOf(result))),
    grid(["Player", "Score", "95% interval", hasFaults ? "Faults" : ""], rows, "lrlr"),
    showTableSizes(result),
    ...players.map(
      ({ label, faults, fault, command = "" }) =>
        fault &&
        lines(
          bold(
            safeLine(
              `${label} faulted in ${plural(faults, "game")}, which could disqualify it. The first time:`,
            ),
          ),
          indent(showFault(fault)),
          indent(`To see that game: ${safeLine(command)}`),
        ),
    ),
    largestDifferences.length > 0 &&
      lines(
        "The deals on which they differed most, with a command for each one's game:",
        ...largestDifferences.map(({ deal, seat, difference, commands }) => {
          const ahead = at(players, difference > 0 ? 0 : 1).label;
          const heading = `Deal ${deal}: ${ahead} ahead by ${showScore(Math.abs(difference))}, most of all in seat ${seat}`;
          return indent(lines(safeLine(heading), indent(lines(...commands.map(safeLine)))));
        }),
      ),
    lines(
      "A score is the share of opponents beaten, with a tie counting half.",
      safeLine(
        `${plural(deals, "deal")} and ${plural(games, "game")} against ${opponents}${UNTIL[stoppedBy]}.`,
      ),
      `Seed: ${safeLine(seed)}`,
    ),
  );
}

function headlineOf({ players, verdict, difference, differingGames = 0, games }: CompareResult): string {
  const [first, second] = [at(players, 0), players[1]?.label ?? ""];
  if (!verdict || !difference) return `${first.label} scores ${showScore(first.score)}.`;
  const conclusion = conclusionOf(first.label, second, {
    verdict,
    difference,
    differingGames,
    pairs: games / 2,
  });
  return verdict === "undecided" ? `${conclusion} More --deals or --time would narrow that.` : conclusion;
}

function showTableSizes({ players, byTableSize }: CompareResult): string {
  const isPair = players.length === 2;
  const rows = byTableSize.map(({ seats, deals, scores }) => [
    `${seats}`,
    deals.toLocaleString("en-US"),
    ...scores.map((score) => showScore(score)),
    ...(isPair ? [signedScore(at(scores, 0) - at(scores, 1))] : []),
  ]);
  const header = ["Seats", "Deals", ...players.map(({ label }) => label), ...(isPair ? ["Difference"] : [])];
  return grid(header, rows, "r".repeat(header.length));
}

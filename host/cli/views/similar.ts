import type { SimilarPair, SimilarResult } from "../../api/results.js";
import { showPercent } from "../../base/show.js";
import { HEADINGS, NO_VERDICT, NOTHING_SHARED, summaryOf } from "../../contest/copying/wording.js";
import { bold, dim, grid, lines, paragraphs, safeLine, yellow } from "../text.js";

const PAIRS_PRINTED = 15;

export function showSimilar(result: SimilarResult, out: string | undefined): string {
  const { teams, pairs, leaguePairs, outside, notes } = result;
  const sources = outside.map(({ team, source, ...figures }): SimilarPair => ({
    teams: [team, source],
    ...figures,
  }));
  return paragraphs(
    summaryOf(result),
    teams.length > 1 && section(HEADINGS.pairs, pairs),
    section(HEADINGS.outside, sources),
    leaguePairs.length > 0 && section(HEADINGS.leaguePairs, leaguePairs),
    lines(...notes.map((note) => yellow(safeLine(note)))),
    lines(
      ...NO_VERDICT.split(/(?<=findings\.) /),
      out === undefined
        ? "To read them side by side, add --out copying.html."
        : `They are side by side in ${safeLine(out)}. It holds the teams' code, so keep it among the staff.`,
    ),
  );
}

function section(heading: string, pairs: readonly SimilarPair[]): string {
  const rows = pairs
    .slice(0, PAIRS_PRINTED)
    .map(({ teams, similarity, tokens }) => [
      showPercent(similarity),
      tokens.toLocaleString("en-US"),
      ...teams,
    ]);
  const more = pairs.length - rows.length;
  return lines(
    bold(heading),
    rows.length === 0 ? NOTHING_SHARED : grid(["Similar", "Tokens", "Team", "With"], rows, "rrll"),
    more > 0 && dim(`and ${more.toLocaleString("en-US")} more, which --json lists`),
  );
}

// What the staff's page shows of a ranking.
import type { ModuleText } from "../../../validator/tokens/types.js";
import { at } from "../../base/lists.js";
import { politely } from "../../base/politely.js";
import { type Titles, titleOf } from "../grading/roster-teams.js";
import { standalonePage } from "../report/standalone-page.js";
import { type CountedCode, ROLE } from "./counted.js";
import { countedOffsets, matchesBetween } from "./matches.js";
import { closestPairs, type CountedWork, type Pair, type Ranking, type Work } from "./ranking.js";

/** Of each list it shows so many of the most similar, so many that share most code, and each team's closest. */
const PAIRS_SHOWN = 150;

export interface CopyingReport extends Pick<Ranking, "teams" | "medianClosest" | "notes"> {
  title: string;
  madeAt: string;
  /** Only those of the pairs that are shown. */
  works: ShownWork[];
  pairs: ShownPairs;
  leaguePairs: ShownPairs;
  outside: ShownPairs;
}

export interface ShownPairs {
  shown: ShownPair[];
  total: number;
}

/** Lines are numbered from 0, on through all the modules. */
export interface ShownWork {
  name: string;
  title: string;
  modules: ModuleText[];
  /** Those with base or common code, and with none that counts. */
  ignoredLines: number[];
}

export interface ShownPair {
  /** Indexes of `works`. */
  left: number;
  right: number;
  similarity: number;
  /** The lines of each match, the longest first. */
  matches: MatchedLines[];
}

export type MatchedLines = Record<"left" | "right", number[]>;

export async function copyingReport(ranking: Ranking, title: string, titles: Titles): Promise<CopyingReport> {
  const works: ShownWork[] = [];
  const indexes = new Map<Work, number>();
  function indexOf(work: CountedWork): number {
    const { name, code } = work;
    const index =
      indexes.get(work) ??
      works.push({
        name,
        title: titleOf(titles, name),
        modules: code.modules,
        ignoredLines: ignoredLines(code),
      }) - 1;
    indexes.set(work, index);
    return index;
  }
  async function shownOf(pairs: readonly Pair[]): Promise<ShownPairs> {
    const closest = new Map([...closestPairs(pairs)].map(([{ name }, pair]) => [name, pair]));
    const chosen = new Set([
      ...pairs.slice(0, PAIRS_SHOWN),
      ...pairs.toSorted((a, b) => b.tokens - a.tokens).slice(0, PAIRS_SHOWN),
      ...ranking.teams.map((team) => closest.get(team)),
    ]);
    const shown: ShownPair[] = [];
    for await (const pair of politely(pairs.filter((each) => chosen.has(each)))) {
      const { left, right, similarity } = pair;
      shown.push({ left: indexOf(left), right: indexOf(right), similarity, matches: matchedLines(pair) });
    }
    return { shown, total: pairs.length };
  }
  const { teams, medianClosest, notes } = ranking;
  return {
    title,
    madeAt: new Date().toISOString(),
    teams,
    medianClosest,
    notes,
    pairs: await shownOf(ranking.pairs),
    leaguePairs: await shownOf(ranking.leaguePairs),
    outside: await shownOf(ranking.outside),
    works,
  };
}

export const copyingPage = (report: CopyingReport): string =>
  standalonePage("copying", report, { withoutScript: "The command similar also prints the pairs." });

function matchedLines({ left: { code: left }, right: { code: right } }: Pair): MatchedLines[] {
  return matchesBetween(left, right).map((match) => {
    const offsets = countedOffsets(left, right, match);
    const linesOf = ({ lines }: CountedCode, start: number): number[] =>
      [...new Set(offsets.map((offset) => at(lines, start + offset)))].sort((a, b) => a - b);
    return { left: linesOf(left, match.left), right: linesOf(right, match.right) };
  });
}

function ignoredLines({ lines, roles }: CountedCode): number[] {
  const linesWith = (role: number): Set<number> => new Set(lines.filter((_, token) => roles[token] === role));
  const counted = linesWith(ROLE.counted);
  return [...linesWith(ROLE.ignored)].filter((line) => !counted.has(line));
}

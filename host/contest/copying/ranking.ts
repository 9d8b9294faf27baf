// Compares every team with every other, and with the work from outside the class.
import { foldName } from "../../../validator/intake/names.js";
import type { TokenisedCode } from "../../../validator/tokens/types.js";
import { at } from "../../base/lists.js";
import { politely } from "../../base/politely.js";
import { listed, showPercent } from "../../base/show.js";
import type { Student } from "../grading/roster.js";
import { CommonCode, type CountedCode, countedCode } from "./counted.js";
import { MIN_SIZE, type Overlap, overlapOf } from "./matches.js";

/** Tokens. Fewer are a word or two at the edge of the starter. */
const MIN_SHARED = 10;

/** For each team. */
const OUTSIDE_KEPT = 3;

export interface Work<Code = TokenisedCode> {
  name: string;
  code: Code;
}

export interface Works {
  teams: Work[];
  /** Public players, and earlier years' teams. */
  outside: Work[];
  /** The starter, and whatever else the course gave out. */
  base: Work[];
  /** About what could not be read. */
  notes: string[];
}

export interface Pair extends Overlap {
  left: Work<CountedCode>;
  right: Work<CountedCode>;
}

/** Each list has the most similar first, and no pair that shares nothing. */
export interface Ranking {
  teams: string[];
  pairs: Pair[];
  /** A league on the left, and one of its own teams. */
  leaguePairs: Pair[];
  /** A team on the left. */
  outside: Pair[];
  medianClosest: number;
  notes: string[];
}

export type Membership = Pick<Student, "team" | "league">;

export async function rankWorks(
  works: Works,
  roster: readonly Membership[],
  signal?: AbortSignal,
): Promise<Ranking> {
  const base = new Set(works.base.flatMap(({ code }) => [...code.fingerprints.hashes]));
  const leagues = new Set(roster.map(({ league }) => foldName(league)));
  const common = new CommonCode();
  // A league has its teams' code, which must not make that look common.
  for await (const { name, code } of politely(works.teams, signal))
    if (!leagues.has(foldName(name))) common.add(code);

  async function counted(list: readonly Work[]): Promise<Work<CountedCode>[]> {
    const done: Work<CountedCode>[] = [];
    for await (const { name, code } of politely(list, signal))
      done.push({ name, code: countedCode(code, (hash) => base.has(hash) || common.has(hash)) });
    return done;
  }
  async function closestTo(left: Work<CountedCode>, others: readonly Work<CountedCode>[]): Promise<Pair[]> {
    const pairs: Pair[] = [];
    for await (const right of politely(others, signal)) {
      const overlap = overlapOf(left.code, right.code);
      if (overlap.tokens >= MIN_SHARED) pairs.push({ left, right, ...overlap });
    }
    return pairs.sort(bySimilarity);
  }

  const [teams, sources] = [await counted(works.teams), await counted(works.outside)];
  const memberships = new Set(roster.map(({ league, team }) => foldName(`${league} ${team}`)));
  const isLeagueOf = (league: Work, team: Work): boolean =>
    memberships.has(foldName(`${league.name} ${team.name}`));
  const [pairs, leaguePairs, outside]: [Pair[], Pair[], Pair[]] = [[], [], []];
  for (const [index, team] of teams.entries()) {
    const rivals = teams
      .slice(index + 1)
      .filter((other) => !isLeagueOf(team, other) && !isLeagueOf(other, team));
    pairs.push(...(await closestTo(team, rivals)));
    leaguePairs.push(
      ...(await closestTo(
        team,
        teams.filter((other) => isLeagueOf(team, other)),
      )),
    );
    outside.push(...(await closestTo(team, sources)).slice(0, OUTSIDE_KEPT));
  }
  for (const list of [pairs, leaguePairs, outside]) list.sort(bySimilarity);

  const notes = [...works.notes, ...noteOnShort(teams)];
  for await (const [index, { name, code }] of politely(works.outside.entries(), signal)) {
    const { size } = countedCode(code, (hash) => base.has(hash));
    const share = 1 - at(sources, index).code.size / size;
    if (size >= MIN_SIZE && share > 0.5)
      notes.push(`Most of the class has ${showPercent(share)} of ${name}, so that code does not count.`);
  }
  const closest = closestPairs(pairs);
  const figures = teams.map((team) => closest.get(team)?.similarity ?? 0).sort((a, b) => a - b);
  const medianClosest = figures[Math.floor(figures.length / 2)] ?? 0;
  return { teams: teams.map(({ name }) => name), pairs, leaguePairs, outside, medianClosest, notes };
}

/** The first pair that each work is in. */
export function closestPairs(ranked: readonly Pair[]): Map<Work, Pair> {
  const closest = new Map<Work, Pair>();
  for (const pair of ranked)
    for (const work of [pair.left, pair.right]) if (!closest.has(work)) closest.set(work, pair);
  return closest;
}

const bySimilarity = (a: Pair, b: Pair): number => b.similarity - a.similarity || b.tokens - a.tokens;

function noteOnShort(teams: readonly Work<CountedCode>[]): string[] {
  const short = teams.filter(({ code }) => code.size < MIN_SIZE).map(({ name }) => name);
  if (short.length === 0) return [];
  return [
    `Too little code is left for a full figure, once the starter, base code and what most of the class shares are set aside: ${listed(short, Infinity)}.`,
  ];
}

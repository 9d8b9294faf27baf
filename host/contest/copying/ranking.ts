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

export interface Work {
  name: string;
  code: TokenisedCode;
}

export interface CountedWork extends Work {
  code: CountedCode;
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
  left: CountedWork;
  right: CountedWork;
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
  const isIgnored = (hash: number): boolean => base.has(hash) || common.has(hash);
  const teams = await counted(works.teams, isIgnored, signal);
  const sources = await counted(works.outside, isIgnored, signal);
  const wholeSources = await counted(works.outside, (hash) => base.has(hash), signal);

  const lists = await compareAll(teams, sources, roster, signal);
  const closest = closestPairs(lists.pairs);
  const figures = teams.map((team) => closest.get(team)?.similarity ?? 0).sort((a, b) => b - a);
  return {
    teams: teams.map(({ name }) => name),
    ...lists,
    medianClosest: figures[Math.floor(figures.length / 2)] ?? 0,
    notes: [...works.notes, ...noteOnShort(teams), ...noteOnWidespread(sources, wholeSources)],
  };
}

async function counted(
  works: readonly Work[],
  isIgnored: (hash: number) => boolean,
  signal: AbortSignal | undefined,
): Promise<CountedWork[]> {
  const done: CountedWork[] = [];
  for await (const { name, code } of politely(works, signal))
    done.push({ name, code: countedCode(code, isIgnored) });
  return done;
}

async function compareAll(
  teams: readonly CountedWork[],
  sources: readonly CountedWork[],
  roster: readonly Membership[],
  signal: AbortSignal | undefined,
): Promise<Pick<Ranking, "pairs" | "leaguePairs" | "outside">> {
  const memberships = new Set(roster.map(({ league, team }) => foldName(`${league} ${team}`)));
  const isLeagueOf = (league: Work, team: Work): boolean =>
    memberships.has(foldName(`${league.name} ${team.name}`));
  async function pairsOf(left: CountedWork, others: readonly CountedWork[]): Promise<Pair[]> {
    const found: Pair[] = [];
    for await (const right of politely(others, signal)) {
      const overlap = overlapOf(left.code, right.code);
      if (overlap.tokens >= MIN_SHARED) found.push({ left, right, ...overlap });
    }
    return found.sort(bySimilarity);
  }

  const [pairs, leaguePairs, outside]: [Pair[], Pair[], Pair[]] = [[], [], []];
  for (const [index, team] of teams.entries()) {
    const members = teams.filter((other) => isLeagueOf(team, other));
    const rivals = teams
      .slice(index + 1)
      .filter((other) => !isLeagueOf(team, other) && !isLeagueOf(other, team));
    pairs.push(...(await pairsOf(team, rivals)));
    leaguePairs.push(...(await pairsOf(team, members)));
    outside.push(...(await pairsOf(team, sources)).slice(0, OUTSIDE_KEPT));
  }
  for (const list of [pairs, leaguePairs, outside]) list.sort(bySimilarity);
  return { pairs, leaguePairs, outside };
}

/** The first pair that each work is in. */
export function closestPairs(ranked: readonly Pair[]): Map<Work, Pair> {
  const closest = new Map<Work, Pair>();
  for (const pair of ranked)
    for (const work of [pair.left, pair.right]) if (!closest.has(work)) closest.set(work, pair);
  return closest;
}

const bySimilarity = (a: Pair, b: Pair): number => b.similarity - a.similarity || b.tokens - a.tokens;

function noteOnShort(teams: readonly CountedWork[]): string[] {
  const short = teams.filter(({ code }) => code.size < MIN_SIZE).map(({ name }) => name);
  if (short.length === 0) return [];
  return [
    `Too little code is left for a full figure, once the starter, base code and what most of the class shares are set aside: ${listed(short, Infinity)}.`,
  ];
}

/** A public player that most of the class has copied is in no pair, since its code is then common. */
function noteOnWidespread(sources: readonly CountedWork[], withCommonCode: readonly CountedWork[]): string[] {
  const widespread = withCommonCode
    .map(({ name, code: { size } }, index) => ({
      name,
      size,
      share: 1 - at(sources, index).code.size / size,
    }))
    .filter(({ size, share }) => size >= MIN_SIZE && share > 0.5)
    .sort((a, b) => b.share - a.share)
    .map(({ name, share }) => `${showPercent(share)} of ${name}`);
  return widespread.length === 0
    ? []
    : [`Most of the class has ${listed(widespread)}, so that code does not count.`];
}

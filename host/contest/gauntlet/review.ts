// What a team can learn from its practice, besides its score.
import { collect } from "../../base/in-order.js";
import { at, ofSeat, times } from "../../base/lists.js";
import { dealFromSeed } from "../../engine/seeds.js";
import type { FinishedGame, FunctionTime } from "../../engine/transcript.js";
import type { Outcome } from "../../engine/types.js";
import type { Player } from "../../players/player.js";
import type { Conditions, Runner } from "../../runner/types.js";
import { forProfile, profileOf } from "../profile.js";
import { halfWinsOf } from "../tournament/deal-statistics.js";
import { fixtureAt, type Gauntlet } from "./gauntlet.js";
import type { GamePlace } from "./scorecard.js";

const WORST_GAMES = 3;
const PROFILED_GAMES = 4;

export interface Review {
  /** Of the package that they were played by. */
  gameHash: string;
  /** The worst first. */
  worstGames: { seat: number; game: FinishedGame }[];
  /** The mean of a game. */
  profile: FunctionTime[];
}

export type CandidateGame = GamePlace & { outcome: Outcome };

export async function reviewOf(
  runner: Runner,
  conditions: Conditions,
  gauntlet: Gauntlet,
  candidate: Player,
  games: readonly CandidateGame[],
): Promise<Review> {
  const worstGames = games
    .toSorted(worstFirst)
    .slice(0, WORST_GAMES)
    .map(({ outcome, ...place }) => {
      const { seed, players } = fixtureAt(gauntlet, candidate, place);
      const deal = dealFromSeed(conditions.game, conditions.rules, players.length, seed);
      return { seat: place.seat, game: { seed, deal, teams: players.map(({ team }) => team), outcome } };
    });
  const profile = candidate.bundle.counted ? await meanProfile(runner, conditions, gauntlet, candidate) : [];
  return { gameHash: conditions.game.hash, worstGames, profile };
}

/** A fault; then by the share of opponents beaten; then by how far its points were from the winner's. */
function worstFirst(a: CandidateGame, b: CandidateGame): number {
  const faulted = ({ outcome, seat }: CandidateGame): number =>
    Number(outcome.faults.some((fault) => fault.seat === seat));
  const beaten = ({ outcome: { ranks }, seat }: CandidateGame): number =>
    halfWinsOf(ranks, seat - 1) / (ranks.length - 1);
  const behind = ({ outcome: { points, ranks }, seat }: CandidateGame): number =>
    Math.abs(ofSeat(points, seat) - at(points, ranks.indexOf(Math.min(...ranks))));
  return faulted(b) - faulted(a) || beaten(a) - beaten(b) || behind(b) - behind(a);
}

async function meanProfile(
  runner: Runner,
  conditions: Conditions,
  gauntlet: Gauntlet,
  candidate: Player,
): Promise<FunctionTime[]> {
  const fixtures = times(PROFILED_GAMES, (index) =>
    fixtureAt(gauntlet, candidate, { deal: index + 1, seat: 1 }),
  );
  const played = await collect(runner.play(forProfile(conditions), fixtures));
  const samples = played.flatMap(({ logs }) => ofSeat(logs, 1).samples ?? []);
  return profileOf(candidate.bundle, samples).map((row) => ({ ...row, usedMs: row.usedMs / PROFILED_GAMES }));
}

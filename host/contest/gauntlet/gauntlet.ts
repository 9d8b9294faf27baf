// A candidate takes each seat of each deal, among opponents that are drawn from a fixed field. Only it is scored.
import { collect, inOrder } from "../../base/in-order.js";
import { at, inTurn, sum, times } from "../../base/lists.js";
import { Random } from "../../engine/public/random.js";
import type { Outcome } from "../../engine/types.js";
import type { Player } from "../../players/player.js";
import type { Conditions, Fixture, Runner } from "../../runner/types.js";
import { dealSeed } from "../tournament/schedule.js";
import type { GamePlace } from "./scorecard.js";

/** `Opponent` is a player, or whatever stands for one. */
export interface Gauntlet<Opponent = Player> {
  seed: string;
  deals: number;
  tableSizes: readonly number[];
  field: readonly Opponent[];
}

export interface PlayedDeal {
  deal: number;
  /** By candidate, and then by the seat that it took. */
  outcomes: Outcome[][];
  /** What each candidate took for the whole deal. */
  cpuMs: number[];
}

/**
 * Who sits where in each game of a deal. The candidate has the first seat in the first game, and so on. Its opponents
 * are drawn as a tournament's are, so its score is on that scale. They repeat only if the field cannot fill the table.
 */
export function seatingsOf<Opponent>(
  { seed, tableSizes, field }: Gauntlet<Opponent>,
  deal: number,
  candidate: Opponent,
): Opponent[][] {
  const seats = inTurn(tableSizes, deal - 1);
  const copies = times(Math.ceil((seats - 1) / field.length), () => field).flat(1);
  return times(seats, (index) =>
    new Random(seed, "opponents", deal, index + 1).sample(copies, seats - 1).toSpliced(index, 0, candidate),
  );
}

/** The game of a deal in which the candidate has that seat. */
export function fixtureAt<Opponent>(
  gauntlet: Gauntlet<Opponent>,
  candidate: Opponent,
  { deal, seat }: GamePlace,
): { seed: string; players: Opponent[] } {
  return {
    seed: dealSeed(gauntlet.seed, deal),
    players: at(seatingsOf(gauntlet, deal, candidate), seat - 1),
  };
}

/** How many games one candidate plays in the deals from 1 to `deal`. */
export function gamesThrough({ tableSizes }: Pick<Gauntlet, "tableSizes">, deal: number): number {
  const dealsAt = (index: number): number => Math.ceil((deal - index) / tableSizes.length);
  return tableSizes.reduce((games, seats, index) => games + seats * dealsAt(index), 0);
}

/** Yields the deals in order. All candidates get the same cards, seats, opponents and random numbers. */
export function playGauntlet(
  runner: Runner,
  conditions: Conditions,
  gauntlet: Gauntlet,
  candidates: readonly Player[],
  firstDeal = 1,
): AsyncGenerator<PlayedDeal> {
  function* dealsLeft(): Generator<number> {
    for (let deal = firstDeal; deal <= gauntlet.deals; deal++) yield deal;
  }
  return inOrder(dealsLeft(), runner.width + 1, async (deal) => {
    const seed = dealSeed(gauntlet.seed, deal);
    const fixtures = candidates.map((candidate) =>
      seatingsOf(gauntlet, deal, candidate).map((players): Fixture => ({ seed, players })),
    );
    const played = await collect(runner.play(conditions, fixtures.flat()));
    const games = fixtures.map(({ length }, place) => played.slice(place * length, (place + 1) * length));
    return {
      deal,
      outcomes: games.map((own) => own.map(({ outcome }) => outcome)),
      cpuMs: games.map((own) => sum(own.map(({ logs }, index) => at(logs, index).cpuMs))),
    };
  });
}

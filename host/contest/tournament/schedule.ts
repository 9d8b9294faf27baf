import { inTurn, sum, times } from "../../base/lists.js";
import { Random } from "../../engine/public/random.js";

/** One game from each of several deals in a row, so that no batch shows a team two hands of one deal. */
export interface Batch {
  /** Deals count from 1. */
  firstDeal: number;
  deals: number;
  /** Which game of each deal, from 0. */
  rotation: number;
}

export interface Seating {
  /** By seat, each team's place in the list of teams. */
  players: number[];
  /** The seats, from 1, that are only filled: what their players do there counts for nothing. */
  substitutes?: number[] | undefined;
}

export interface SchedulePlan {
  seed: string;
  deals: number;
  /** The most deals in one batch. */
  largestBlock: number;
  /** Those that the teams can fill, even without the leavers. */
  tableSizes: readonly number[];
  teams: number;
  /** The teams that were disqualified late, by their places, each with the last deal of its last block. */
  leavers?: ReadonlyMap<number, number>;
}

/**
 * Duplicate deals. For each deal the teams are shuffled into a circle, and each seat draws its own offset.
 * The circle then turns one place for each game, so that every team holds every hand exactly once.
 * A leaver keeps its place in the circles up to its last deal, so that no other team moves, and substitutes sit there.
 */
export class Schedule {
  private readonly leavers: ReadonlyMap<number, number>;
  private block = { firstDeal: 0, circles: [] as { circle: number[]; offsets: number[] }[] };

  constructor(readonly plan: SchedulePlan) {
    this.leavers = plan.leavers ?? new Map();
  }

  get games(): number {
    return this.gamesThrough(this.plan.deals);
  }

  /** How many games the deals from 1 to `deal` have. */
  gamesThrough(deal: number): number {
    const lastDeals = [...this.leavers.values()];
    return deal * (this.plan.teams - lastDeals.length) + sum(lastDeals.map((last) => Math.min(deal, last)));
  }

  /** One for each place in its circle. */
  gamesIn(deal: number): number {
    return this.gamesThrough(deal) - this.gamesThrough(deal - 1);
  }

  /** Blocks of deals double in size from 1, so that a broken player shows before much is played. */
  *blocks(): Generator<Omit<Batch, "rotation">> {
    const { deals, largestBlock } = this.plan;
    for (let done = 0; done < deals;) {
      const size = Math.min(Math.max(done, 1), largestBlock, deals - done);
      yield { firstDeal: done + 1, deals: size };
      done += size;
    }
  }

  *batches(): Generator<Batch> {
    for (const block of this.blocks())
      yield* times(this.gamesIn(block.firstDeal), (rotation) => ({ ...block, rotation }));
  }

  /** One for each game of the batch. */
  seatings({ firstDeal, deals, rotation }: Batch): Seating[] {
    if (this.block.firstDeal !== firstDeal || this.block.circles.length !== deals) {
      const places = times(this.plan.teams, (place) => place).filter(
        (place) => firstDeal <= (this.leavers.get(place) ?? Infinity),
      );
      this.block = {
        firstDeal,
        circles: times(deals, (index) => this.drawCircle(firstDeal + index, places)),
      };
    }
    return this.block.circles.map(({ circle, offsets }, index) => {
      const players = offsets.map((offset) => inTurn(circle, rotation + offset));
      return this.withSubstitutes(players, firstDeal + index, rotation);
    });
  }

  /** Games count from 1, deal by deal. */
  gameNumber(deal: number, rotation: number): number {
    return this.gamesThrough(deal - 1) + rotation + 1;
  }

  /** Which batch holds a game, from 0, and where in it. */
  locate(gameNumber: number): { batch: number; position: number; deal: number } {
    let batchesBefore = 0;
    for (const { firstDeal, deals } of this.blocks()) {
      const rotations = this.gamesIn(firstDeal);
      const inBlock = gameNumber - this.gameNumber(firstDeal, 0);
      const position = Math.floor(inBlock / rotations);
      if (position < deals)
        return { batch: batchesBefore + (inBlock % rotations), position, deal: firstDeal + position };
      batchesBefore += rotations;
    }
    throw new RangeError(`There is no game ${gameNumber}`);
  }

  private drawCircle(deal: number, places: number[]): { circle: number[]; offsets: number[] } {
    const { seed, tableSizes } = this.plan;
    const random = new Random(seed, "circle", deal);
    const circle = random.shuffled(places);
    return { circle, offsets: random.sample([...places.keys()], inTurn(tableSizes, deal - 1)) };
  }

  /** Each seat draws until it finds a team that may sit there, so a further leaver changes only the games that it was in. */
  private withSubstitutes(scheduled: number[], deal: number, rotation: number): Seating {
    const players = [...scheduled];
    const substitutes = scheduled.flatMap((place, index) => (this.leavers.has(place) ? [index + 1] : []));
    for (const seat of substitutes) {
      const random = new Random(this.plan.seed, "substitute", deal, rotation, seat);
      let place: number;
      do place = random.below(this.plan.teams);
      while (this.leavers.has(place) || players.includes(place));
      players[seat - 1] = place;
    }
    return substitutes.length === 0 ? { players } : { players, substitutes };
  }
}

/** By seat, the player whose result it is, or null for a substitute. */
export const scoredPlayers = ({ players, substitutes }: Seating): (number | null)[] =>
  players.map((place, index) => (substitutes?.includes(index + 1) ? null : place));

/** All the games of a deal share it, and with it their cards and each seat's random numbers. */
export const dealSeed = (seed: string, deal: number): string => `${seed}/${deal}`;

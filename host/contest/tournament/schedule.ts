import { inTurn, times } from "../../base/lists.js";
import { Random } from "../../engine/random.js";

/** One game from each of several deals in a row, so that no batch shows a team two hands of one deal. */
export interface Batch {
  /** Deals count from 1. */
  firstDeal: number;
  deals: number;
  /** Which game of each deal, from 0. */
  rotation: number;
}

export interface SchedulePlan {
  seed: string;
  deals: number;
  /** The most deals in one batch. */
  largestBlock: number;
  /** Those that the teams can fill. */
  tableSizes: readonly number[];
  teams: number;
}

/**
 * Duplicate deals. For each deal the teams are shuffled into a circle, and each seat draws its own offset.
 * The circle then turns one place for each game, so that every team holds every hand exactly once.
 */
export class Schedule {
  private block = { firstDeal: 0, circles: [] as { circle: number[]; offsets: number[] }[] };

  constructor(readonly plan: SchedulePlan) {}

  get games(): number {
    return this.plan.deals * this.plan.teams;
  }

  /** Blocks of deals double in size from 1, so that a broken player shows before much is played. */
  *batches(): Generator<Batch> {
    const { deals, teams, largestBlock } = this.plan;
    for (let done = 0; done < deals;) {
      const size = Math.min(Math.max(done, 1), largestBlock, deals - done);
      for (let rotation = 0; rotation < teams; rotation++)
        yield { firstDeal: done + 1, deals: size, rotation };
      done += size;
    }
  }

  /** For each game of the batch, the teams by seat, as their places in the list of teams. */
  seatings({ firstDeal, deals, rotation }: Batch): number[][] {
    if (this.block.firstDeal !== firstDeal) {
      this.block = { firstDeal, circles: times(deals, (index) => this.drawCircle(firstDeal + index)) };
    }
    return this.block.circles.map(({ circle, offsets }) =>
      offsets.map((offset) => inTurn(circle, rotation + offset)),
    );
  }

  /** Games count from 1, deal by deal. */
  gameNumber(deal: number, rotation: number): number {
    return (deal - 1) * this.plan.teams + rotation + 1;
  }

  /** Which batch holds a game, from 0, and where in it. */
  locate(gameNumber: number): { batch: number; position: number; deal: number } {
    const deal = Math.ceil(gameNumber / this.plan.teams);
    let batch = 0;
    for (const { firstDeal, deals, rotation } of this.batches()) {
      const isHere = deal < firstDeal + deals && this.gameNumber(deal, rotation) === gameNumber;
      if (isHere) return { batch, position: deal - firstDeal, deal };
      batch++;
    }
    throw new RangeError(`There is no game ${gameNumber}`);
  }

  private drawCircle(deal: number): { circle: number[]; offsets: number[] } {
    const { seed, teams, tableSizes } = this.plan;
    const random = new Random(seed, "circle", deal);
    const places = times(teams, (place) => place);
    return { circle: random.shuffled(places), offsets: random.sample(places, inTurn(tableSizes, deal - 1)) };
  }
}

/** All the games of a deal share it, and with it their cards and each seat's random numbers. */
export const dealSeed = (seed: string, deal: number): string => `${seed}/${deal}`;

import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { fullQuantile, roundedQuantile } from "./deal-statistics.js";
import { type BatchEntry, type DisqualificationEntry, FORMAT_WITH_SUBSTITUTES } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { type Batch, Schedule, scoredPlayers, type Seating } from "./schedule.js";
import { Tally } from "./standings.js";

/** Up to here it costs little to start again, and the result is then exactly that of a run without the team. */
const EARLY_DEALS = 64;

export function tableSizesFor(teams: number, tableSizes: readonly number[]): number[] {
  return tableSizes.filter((size) => size <= teams);
}

/** By seat, the team whose result it is, or null for a substitute. */
export function scoredTeams({ manifest }: RunFolder, seating: Seating): (string | null)[] {
  return scoredPlayers(seating).map((place) => (place === null ? null : at(manifest.players, place).team));
}

/**
 * The tournament as it is after these disqualifications, and what has been recorded of it. Each further one begins
 * a new attempt, in which that team plays no game.
 */
export class Attempt {
  /** The players that are not disqualified, as their places in the manifest. */
  readonly field: number[];
  readonly schedule: Schedule;
  readonly tally: Tally;
  /** The last deal in which there are substitutes, or 0. */
  readonly substitutedDeals: number;
  batches = 0;
  games = 0;
  /** Those of a block that is not whole yet. */
  spareBatches = 0;
  private blockEnd = 0;
  /** The field and the leavers: the schedule's list of teams. */
  private readonly scheduled: number[];
  private readonly faultedGames = new Map<number, DisqualificationEntry["games"]>();

  constructor(
    private readonly run: RunFolder,
    readonly disqualifications: readonly DisqualificationEntry[],
  ) {
    const { players, seed, deals, largestBlock } = run.manifest;
    const lastDeals = new Map(disqualifications.map(({ player, lastDeal = 0 }) => [player, lastDeal]));
    this.scheduled = [...players.keys()].filter((player) => lastDeals.get(player) !== 0);
    this.field = this.scheduled.filter((player) => !lastDeals.has(player));
    this.substitutedDeals = Math.max(0, ...lastDeals.values());
    const leavers = new Map<number, number>();
    for (const [player, lastDeal] of lastDeals)
      if (lastDeal > 0) leavers.set(this.scheduled.indexOf(player), lastDeal);

    const tableSizes = tableSizesFor(this.field.length, run.settings.tableSizes);
    const teams = this.scheduled.length;
    this.schedule = new Schedule({ seed, deals, largestBlock, tableSizes, teams, leavers });
    this.tally = new Tally(
      run.teamsOf(this.field),
      run.settings.limits.clock === "counted" ? roundedQuantile : fullQuantile,
    );
  }

  /** The attempt that the journal leaves off in, with no games added. */
  static async of(run: RunFolder): Promise<Attempt> {
    return new Attempt(run, await run.disqualifications());
  }

  /** The same, with its games. */
  static async resume(run: RunFolder): Promise<Attempt> {
    const attempt = await Attempt.of(run);
    const expected = attempt.schedule.batches();
    for await (const entry of run.journal.entries()) {
      if (entry.type !== "batch") continue;
      const next = expected.next();
      if (next.done || !isSameBatch(entry, next.value)) {
        throw new UsageError(
          `The journal in ${run.path} departs from its manifest after ${plural(attempt.games, "game")}.`,
        );
      }
      attempt.add(entry);
    }
    return attempt;
  }

  get canBePlayed(): boolean {
    return this.schedule.plan.tableSizes.length > 0;
  }

  get isComplete(): boolean {
    return this.games === this.schedule.games;
  }

  /** Whether some deals that were played before a late disqualification are not whole again yet. */
  get isSubstituting(): boolean {
    return this.tally.deals < this.substitutedDeals;
  }

  /** One for each game of the batch, with the players as their places in the manifest. */
  seatings(batch: Batch): Seating[] {
    return this.schedule.seatings(batch).map((seating) => ({
      ...seating,
      players: seating.players.map((place) => at(this.scheduled, place)),
    }));
  }

  add({ firstDeal, rotation, games }: BatchEntry): void {
    this.batches++;
    this.games += games.length;
    this.spareBatches = (rotation + 1) % this.schedule.gamesIn(firstDeal);
    this.blockEnd = firstDeal + games.length - 1;
    games.forEach((game, index) => {
      const deal = firstDeal + index;
      this.tally.add(deal, scoredTeams(this.run, game), game.ranks);
      for (const { seat } of game.faults ?? []) {
        const player = at(scoredPlayers(game), seat - 1);
        if (player === null) continue;
        const faulted = this.faultedGames.get(player) ?? [];
        if (faulted.length <= this.run.settings.faultsAllowed) faulted.push({ deal, ...game });
        this.faultedGames.set(player, faulted);
      }
    });
  }

  faultsOf(team: string): number {
    return (
      this.faultedGames.get(this.run.manifest.players.findIndex((player) => player.team === team))?.length ??
      0
    );
  }

  /** The players that have now faulted more often than is allowed. */
  newDisqualifications(): DisqualificationEntry[] {
    return [...this.faultedGames]
      .filter(([, games]) => games.length > this.run.settings.faultsAllowed)
      .sort(([a], [b]) => a - b)
      .map(([player, games]) => ({ type: "disqualification", player, games }));
  }

  /** The attempt without those. Unless it starts again, the deals that have been begun keep their schedule. */
  next(): Attempt {
    const found = this.newDisqualifications();
    const lastDeal = Math.max(this.blockEnd, this.substitutedDeals);
    const hasSubstitutes = this.field.length - found.length >= Math.max(...this.schedule.plan.tableSizes);
    return new Attempt(
      this.run,
      hasSubstitutes && isLate(this.run, lastDeal)
        ? [...this.disqualifications, ...found.map((entry) => ({ ...entry, lastDeal }))]
        : [...this.disqualifications, ...found].map((entry) => ({ ...entry, lastDeal: undefined })),
    );
  }
}

export const isLate = ({ manifest }: RunFolder, lastDeal: number): boolean =>
  manifest.format >= FORMAT_WITH_SUBSTITUTES && lastDeal > EARLY_DEALS;

export function isSameBatch({ firstDeal, rotation, games }: BatchEntry, batch: Batch): boolean {
  return firstDeal === batch.firstDeal && rotation === batch.rotation && games.length === batch.deals;
}

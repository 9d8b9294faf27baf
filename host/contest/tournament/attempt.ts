import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { fullQuantile, roundedQuantile } from "./deal-statistics.js";
import type { BatchEntry, DisqualificationEntry } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { type Batch, Schedule } from "./schedule.js";
import { Tally } from "./standings.js";

export function tableSizesFor(teams: number, tableSizes: readonly number[]): number[] {
  return tableSizes.filter((size) => size <= teams);
}

/**
 * The tournament among the players that are not disqualified, and what has been played of it.
 * A disqualification begins a new attempt, so the standings are those of a tournament without that team.
 */
export class Attempt {
  /** Places in the manifest's list of players. */
  readonly field: number[];
  readonly schedule: Schedule;
  readonly tally: Tally;
  batches = 0;
  games = 0;
  private readonly faultedGames = new Map<number, DisqualificationEntry["games"]>();

  constructor(
    private readonly run: RunFolder,
    readonly disqualifications: readonly DisqualificationEntry[],
  ) {
    const { players, seed, deals, largestBlock } = run.manifest;
    this.field = [...players.keys()].filter((place) =>
      disqualifications.every(({ player }) => player !== place),
    );
    const teams = this.field.length;
    const tableSizes = tableSizesFor(teams, run.settings.tableSizes);
    this.schedule = new Schedule({ seed, deals, largestBlock, tableSizes, teams });
    this.tally = new Tally(
      this.teamsOf(this.field),
      run.settings.limits.clock === "counted" ? roundedQuantile : fullQuantile,
    );
  }

  /** The attempt that the journal leaves off in. */
  static async resume(run: RunFolder): Promise<Attempt> {
    const attempt = new Attempt(run, await run.journal.disqualifications());
    const expected = attempt.schedule.batches();
    for await (const entry of run.journal.entries()) {
      if (entry.type !== "batch") continue;
      const next = expected.next();
      if (
        next.done ||
        next.value.firstDeal !== entry.firstDeal ||
        next.value.rotation !== entry.rotation ||
        next.value.deals !== entry.games.length
      ) {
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

  /** A block has one batch for each team. */
  get isBetweenBlocks(): boolean {
    return this.batches % this.field.length === 0;
  }

  /** For each game of the batch, the players by seat, as their places in the manifest. */
  seatings(batch: Batch): number[][] {
    return this.schedule.seatings(batch).map((seating) => seating.map((place) => at(this.field, place)));
  }

  teamsOf(players: readonly number[]): string[] {
    return players.map((place) => at(this.run.manifest.players, place).team);
  }

  add({ firstDeal, games }: BatchEntry): void {
    this.batches++;
    this.games += games.length;
    games.forEach((game, index) => {
      const deal = firstDeal + index;
      this.tally.add(deal, this.teamsOf(game.players), game.ranks);
      for (const { seat } of game.faults ?? []) {
        const player = at(game.players, seat - 1);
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
}

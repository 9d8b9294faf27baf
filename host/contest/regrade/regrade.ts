// One player is scored against a finished run's field. Nothing that the run has recorded changes.
import { sameName } from "../../../validator/intake/names.js";
import { at, inTurn } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import type { Player } from "../../players/player.js";
import { openRunner } from "../../runner/open-runner.js";
import { type Gauntlet, gamesThrough, playGauntlet, seatingsOf } from "../gauntlet/gauntlet.js";
import { Scorecard } from "../gauntlet/scorecard.js";
import type { Job } from "../job.js";
import { Attempt } from "../tournament/attempt.js";
import type { RecordedGame } from "../tournament/recorded-games.js";
import { type StoredGame, storeOutcome } from "../tournament/run/format.js";
import type { Journal } from "../tournament/run/journal.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { dealSeed } from "../tournament/schedule.js";
import type { DealEntry } from "./format.js";
import type { RegradeFolder } from "./regrade-folder.js";

/** A regrade's gauntlet, and the games of it that have been played. */
export class Regrade {
  /** Its opponents are places in the run's manifest. */
  readonly gauntlet: Gauntlet<number>;
  readonly scorecard: Scorecard;

  /** It has the run's deals and table sizes, and those who stand in its standings, less the team itself. */
  constructor(
    private readonly run: RunFolder,
    { field, schedule: { plan } }: Attempt,
    readonly team: string,
    seed: string,
  ) {
    const others = field.filter((place) => !sameName(at(run.manifest.players, place).team, team));
    this.gauntlet = { seed, deals: plan.deals, tableSizes: plan.tableSizes, field: others };
    this.scorecard = new Scorecard(run.settings.faultsAllowed);
  }

  /** With no games added. */
  static async of({ run, manifest: { player, seed } }: RegradeFolder): Promise<Regrade> {
    return new Regrade(run, await Attempt.of(run), player.team, seed);
  }

  /** With the games of its journal. */
  static async resume(folder: RegradeFolder): Promise<Regrade> {
    const regrade = await Regrade.of(folder);
    for await (const entry of folder.journal.entries()) {
      if (!regrade.isNext(entry)) {
        const after = plural(regrade.scorecard.deals, "deal");
        throw new UsageError(`The journal in ${folder.path} departs from its regrade's seed after ${after}.`);
      }
      regrade.scorecard.add(entry.games);
    }
    return regrade;
  }

  get isDisqualified(): boolean {
    return this.scorecard.faultTooMany !== undefined;
  }

  get isOver(): boolean {
    return this.isDisqualified || this.scorecard.deals === this.gauntlet.deals;
  }

  /** Whether it is the next deal, with everybody in the seat that the seed gives them. */
  isNext({ deal, games }: DealEntry): boolean {
    if (this.isOver || deal !== this.scorecard.deals + 1) return false;
    return JSON.stringify(games.map(({ players }) => players)) === JSON.stringify(this.seatings(deal));
  }

  /** Games count from 1, deal by deal and seat by seat. */
  gameNumber(deal: number, seat: number): number {
    return gamesThrough(this.gauntlet, deal - 1) + seat;
  }

  locate(gameNumber: number): { deal: number; seat: number } {
    let [deal, seat] = [1, gameNumber];
    while (seat > inTurn(this.gauntlet.tableSizes, deal - 1))
      seat -= inTurn(this.gauntlet.tableSizes, deal++ - 1);
    return { deal, seat };
  }

  recordedGame(deal: number, stored: StoredGame): RecordedGame {
    const teams = stored.players.map((place) => this.run.manifest.players[place]?.team ?? this.team);
    return { seed: dealSeed(this.gauntlet.seed, deal), teams, stored };
  }

  /** Plays the deals that are left. Without a journal, nothing is recorded. */
  async play(
    job: Job,
    candidate: Player,
    { journal, queue }: { journal?: Journal<DealEntry>; queue?: string | undefined },
  ): Promise<void> {
    if (this.isOver) return;
    const { run, scorecard } = this;
    const players = await run.players();
    const gauntlet = { ...this.gauntlet, field: this.gauntlet.field.map((place) => at(players, place)) };
    const total = gamesThrough(gauntlet, gauntlet.deals);
    const runner = await openRunner({ pool: job.pool, queue }, job, job.signal);
    try {
      const deals = playGauntlet(runner, run.conditions, gauntlet, [candidate], scorecard.deals + 1);
      for await (const { deal, outcomes } of deals) {
        const games = this.seatings(deal).map((seating, index) => ({
          players: seating,
          ...storeOutcome(at(at(outcomes, 0), index)),
        }));
        await journal?.append({ deal, games });
        scorecard.add(games);
        if (this.isDisqualified) return;
        job.progress({ stage: "playing", done: gamesThrough(gauntlet, deal), total });
      }
    } finally {
      await runner.close();
    }
  }

  private seatings(deal: number): number[][] {
    return seatingsOf(this.gauntlet, deal, this.run.manifest.players.length);
  }
}

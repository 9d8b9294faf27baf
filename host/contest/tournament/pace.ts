import { at } from "../../base/lists.js";
import { RecentRate } from "../../base/recent-rate.js";
import { plural, showDuration } from "../../base/show.js";

/** Less than this is over before an estimate is of use. */
const LONG_RUN_MS = 20_000;
const SAMPLE_MS = 4000;
const SLOWEST_SHOWN = 3;
/** An estimate that has become wrong by this factor is corrected. */
const TOLERANCE = 1.25;

/** Times a run, to say early how long the rest will take and whose doing that is. */
export class Pace {
  private readonly cpuMs = new Map<string, { total: number; games: number }>();
  private readonly rate = new RecentRate();
  private games = 0;
  private lastSaid: { elapsedMs: number; msPerGame: number } | undefined;

  /** `sampleGames` should cover every table size. */
  constructor(
    private readonly sampleGames: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** Both lists are by seat. */
  addGame(teams: readonly string[], logs: readonly { cpuMs: number }[]): void {
    this.games++;
    teams.forEach((team, seat) => {
      const { total, games } = this.cpuMs.get(team) ?? { total: 0, games: 0 };
      this.cpuMs.set(team, { total: total + at(logs, seat).cpuMs, games: games + 1 });
    });
  }

  forget(teams: readonly string[]): void {
    for (const team of teams) this.cpuMs.delete(team);
  }

  /** Call it after each batch. It answers if much time is left, and again whenever its last answer has become wrong. */
  estimate(gamesLeft: number): string | undefined {
    const { rate, lastSaid } = this;
    // The rate leaves out the first batch, which pays for starting the workers.
    rate.add(this.now(), this.games);
    const { elapsedMs } = rate;
    const msPerGame = rate.msFor(1);
    if (msPerGame === undefined || elapsedMs < (this.games > this.sampleGames ? SAMPLE_MS : LONG_RUN_MS))
      return undefined;

    const remainingMs = msPerGame * gamesLeft;
    const isDue = lastSaid
      ? elapsedMs > TOLERANCE * lastSaid.elapsedMs &&
        Math.max(msPerGame / lastSaid.msPerGame, lastSaid.msPerGame / msPerGame) > TOLERANCE &&
        remainingMs > SAMPLE_MS
      : remainingMs >= LONG_RUN_MS;
    if (!isDue) return undefined;
    this.lastSaid = { elapsedMs, msPerGame };
    return `The other ${plural(gamesLeft, "game")} will take about ${showDuration(remainingMs)}. Slowest: ${this.slowest()}.`;
  }

  /** Each team's mean CPU time for a game, the slowest first. */
  cpuUse(): { team: string; msPerGame: number }[] {
    return [...this.cpuMs]
      .map(([team, { total, games }]) => ({ team, msPerGame: total / games }))
      .sort((a, b) => b.msPerGame - a.msPerGame);
  }

  private slowest(): string {
    return this.cpuUse()
      .slice(0, SLOWEST_SHOWN)
      .map(({ team, msPerGame }) => `${team} (${msPerGame.toFixed(msPerGame < 10 ? 1 : 0)} ms of CPU a game)`)
      .join(", ");
  }
}

import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";

/** Less than this is over before an estimate is of use. */
const LONG_RUN_MS = 20_000;
const SAMPLE_MS = 4000;
const SLOWEST_SHOWN = 3;

/** Times the first deals of a run, to say early how long the rest will take and whose doing that is. */
export class Pace {
  private readonly cpuMs = new Map<string, { total: number; games: number }>();
  private start: { at: number; games: number } | undefined;
  private games = 0;
  private hasEstimated = false;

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

  /** Call it after each batch. It answers once, and only if much time is left. */
  estimate(gamesLeft: number): string | undefined {
    // The first batch pays for starting the workers.
    this.start ??= { at: this.now(), games: this.games };
    const elapsedMs = this.now() - this.start.at;
    const games = this.games - this.start.games;
    const hasSample = games > 0 && elapsedMs >= (games >= this.sampleGames ? SAMPLE_MS : LONG_RUN_MS);
    if (this.hasEstimated || !hasSample) return undefined;
    this.hasEstimated = true;

    const remainingMs = (elapsedMs / games) * gamesLeft;
    if (remainingMs < LONG_RUN_MS) return undefined;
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

export function showDuration(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}

/** How many cold games' worth of time reuse may lose before it is given up. */
const PATIENCE = 4;
const FIRST_PAUSE_GAMES = 100;

/**
 * Decides from CPU times whether a warm context should reuse what V8 has learnt about a player's code.
 *
 * Reuse makes most players several times faster. But each game defines a player's classes anew, and code that has
 * met many shapes can be ten times slower than code that starts cold. No player can tell which was chosen.
 */
export class BundleReuse {
  private readonly coldByTableSize = new Map<number, { games: number; ms: number }>();
  private lostMs = 0;
  private coldGamesLeft = 0;
  private nextPause = FIRST_PAUSE_GAMES;

  shouldStartCold(seats: number): boolean {
    return this.coldGamesLeft > 0 || !this.coldByTableSize.has(seats);
  }

  record(seats: number, ms: number, startedCold: boolean): void {
    const cold = this.coldByTableSize.get(seats) ?? { games: 0, ms: 0 };
    if (startedCold) {
      this.coldByTableSize.set(seats, { games: cold.games + 1, ms: cold.ms + ms });
      this.coldGamesLeft = Math.max(0, this.coldGamesLeft - 1);
      return;
    }
    const coldMs = cold.ms / cold.games;
    this.lostMs += ms - coldMs;
    if (this.lostMs <= PATIENCE * coldMs) return;
    // Noise may have caused this, so reuse gets another try, ever more rarely.
    this.coldGamesLeft = this.nextPause;
    this.nextPause *= 2;
    this.lostMs = 0;
  }
}

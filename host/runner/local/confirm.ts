import { ProcessDeath } from "../../../sandbox/process/death.js";
import type { Processes } from "./processes.js";
import { SeparatedGame } from "./separated-game.js";
import type { Conditions, Fixture, PlayedGame } from "../types.js";

/**
 * Plays a game again in which the seats `firstSuspects` faulted, each of them in a process of its own.
 *
 * In a shared process, one player can swell the heap and return, so that its neighbour dies. A fault therefore
 * counts only when a suspect repeats it alone. If another seat faults meanwhile, it becomes a suspect too and
 * the game is played once more. The last game stands, with or without faults.
 */
export async function confirmFaults(
  processes: Processes,
  conditions: Conditions,
  fixture: Fixture,
  firstSuspects: readonly number[],
): Promise<PlayedGame> {
  const suspects = new Set(firstSuspects);
  for (;;) {
    const separated = new SeparatedGame(processes, conditions, fixture);
    const { game, faulted } = await playAmong(suspects, separated);
    const newSuspects = faulted.filter((seat) => !suspects.has(seat));
    if (game && newSuspects.length === 0) return separated.withFaultsLocated(game);
    for (const seat of newSuspects) suspects.add(seat);
  }
}

/** There is no game if the shared process died. */
async function playAmong(
  suspects: ReadonlySet<number>,
  separated: SeparatedGame,
): Promise<{ game?: PlayedGame; faulted: number[] }> {
  try {
    const game = await separated.play({ isAlone: (seat) => suspects.has(seat) });
    return { game, faulted: game.outcome.faults.map(({ seat }) => seat) };
  } catch (error) {
    if (!(error instanceof ProcessDeath) || !error.isBlamedOnMark) throw error;
    return { faulted: [error.mark.place[1]] };
  }
}

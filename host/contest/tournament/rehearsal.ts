import { isDeepStrictEqual } from "node:util";
import { inTurn, times } from "../../base/lists.js";
import type { Mode, Player } from "../../players/player.js";
import type { Conditions, Fixture, PlayedGame, Worker } from "../../runner/types.js";

export const REHEARSAL_GAMES = 4;

/**
 * Plays fixed games in fresh contexts and in warm ones. Extending a built-in or writing to `globalThis` is legal,
 * but a warm context would refuse it or be spoilt by it, so any difference keeps the player in fresh ones.
 */
export async function chooseMode(
  worker: Pick<Worker, "playIfFaultless">,
  conditions: Conditions,
  player: Player,
  tableSizes: readonly number[],
): Promise<Mode> {
  const rehearse = (mode: Mode): Promise<PlayedGame[] | undefined> =>
    worker.playIfFaultless(
      { ...conditions, keepConsole: true },
      fixturesFor({ ...player, mode }, tableSizes),
    );
  const fresh = await rehearse("fresh");
  const warm = fresh && (await rehearse("warm"));
  return fresh && warm && isDeepStrictEqual(fresh.map(observed), warm.map(observed)) ? "warm" : "fresh";
}

/** From the smallest table to the largest, among opponents that play at random. */
function fixturesFor(player: Player, tableSizes: readonly number[]): Fixture[] {
  return times(REHEARSAL_GAMES, (game) => {
    const seats = inTurn(tableSizes, Math.round((game * (tableSizes.length - 1)) / (REHEARSAL_GAMES - 1)));
    return {
      seed: `rehearsal/${game}`,
      players: times(seats, (seat) => (seat === game % seats ? player : null)),
    };
  });
}

function observed({ outcome, logs }: PlayedGame): unknown {
  return [outcome, logs.map(({ console, hasSpoiltContext = false }) => [console, hasSpoiltContext])];
}

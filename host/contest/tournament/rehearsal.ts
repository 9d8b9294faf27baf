import { isDeepStrictEqual } from "node:util";
import { inOrder } from "../../base/in-order.js";
import { inTurn, times } from "../../base/lists.js";
import type { Mode, Player, RehearsedPlayer } from "../../players/player.js";
import type { Conditions, Fixture, PlayedGame, Worker } from "../../runner/types.js";
import type { Job } from "../job.js";
import { conditionsOf } from "../settings/settings.js";

const REHEARSAL_GAMES = 4;

/** The players, each with the mode that its rehearsal gives it. */
export function rehearseAll(
  job: Job,
  players: readonly Player[],
  tableSizes: readonly number[],
): Promise<RehearsedPlayer[]> {
  const conditions = conditionsOf(job.game, job.settings);
  return job.pool.withShare(job, async (share) => {
    const rehearsals = inOrder(players, share.width, async (player) => ({
      ...player,
      mode: await chooseMode(share, conditions, player, tableSizes),
    }));
    const rehearsed: RehearsedPlayer[] = [];
    for await (const player of rehearsals) {
      job.log.info({ team: player.team, mode: player.mode }, "rehearsed");
      const done = rehearsed.push(player) * REHEARSAL_GAMES;
      job.progress({ stage: "rehearsing", done, total: players.length * REHEARSAL_GAMES });
    }
    return rehearsed;
  });
}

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

// Plays a player's games in fresh contexts and in warm ones.
import { expect } from "vitest";
import { times } from "../../host/base/lists.js";
import type { Mode, Player } from "../../host/players/player.js";
import type { Share } from "../../host/runner/share.js";
import { conditionsOf } from "./workers.js";

export const fixturesOf = (player: Player, mode: Mode, games: number, seed = "warm") =>
  times(games, (game) => ({
    seed: `${seed}/${game}`,
    players: times(3 + (game % 2), (seat) => (seat === game % 3 ? { ...player, mode } : null)),
  }));

export function bothWays(worker: Share) {
  /** Without confirmation, which would hide a difference by playing in fresh contexts. */
  async function firstPlays(player: Player, mode: Mode, games = 8, settings = {}, seed?: string) {
    const played = await worker.playIfFaultless(
      conditionsOf(settings),
      fixturesOf(player, mode, games, seed),
    );
    const isCounted = conditionsOf(settings).limits.clock === "counted";
    return played?.map(({ outcome, logs }) => ({
      outcome,
      console: logs.flatMap((log) => log.console),
      usedMs: isCounted && logs.map((log) => log.usedMs),
    }));
  }

  async function expectSameGames(player: Player, games = 8, settings?: object) {
    for (const clock of ["cpu", "counted"]) {
      const fresh = await firstPlays(player, "fresh", games, { ...settings, limits: { clock } });
      expect(fresh).toHaveLength(games);
      expect(await firstPlays(player, "warm", games, { ...settings, limits: { clock } })).toEqual(fresh);
    }
  }

  return { firstPlays, expectSameGames };
}

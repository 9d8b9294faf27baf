import { at, times } from "../../base/lists.js";
import type { Attempt } from "../tournament/attempt.js";
import type { StoredGame } from "../tournament/run/format.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import type { SeatedGame } from "./presence.js";

export type NumberedGame = SeatedGame & Pick<StoredGame, "faults"> & { number: number };

/** Each deal's games, with the players as places in the field. The journal has them by block, so one block is held. */
export async function* recordedDeals(
  run: RunFolder,
  { field, schedule }: Attempt,
): AsyncGenerator<NumberedGame[]> {
  const places = run.manifest.players.map((_, player) => field.indexOf(player));
  let block: NumberedGame[][] = [];
  for await (const entry of run.journal.entries()) {
    if (entry.type !== "batch") continue;
    const { firstDeal, rotation, games } = entry;
    if (rotation === 0) block = times(games.length, () => []);
    games.forEach((game, index) => {
      const number = schedule.gameNumber(firstDeal + index, rotation);
      at(block, index).push({ ...game, number, players: game.players.map((player) => at(places, player)) });
    });
    if (rotation === schedule.gamesIn(firstDeal) - 1) yield* block;
  }
}

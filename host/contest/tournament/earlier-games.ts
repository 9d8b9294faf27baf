// A late disqualification begins the journal anew. The games that the team was not in are copied, and not played.
import type { BatchEntry, StoredGame } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import type { Batch, Seating } from "./schedule.js";

/** Keeps the journal's batches, then `latest`, then those that an unfinished copying has not reached. */
export async function keepEarlierGames(run: RunFolder, latest: BatchEntry): Promise<void> {
  async function* played(): AsyncGenerator<BatchEntry> {
    let count = 1;
    for await (const entry of run.journal.entries()) {
      if (entry.type !== "batch") continue;
      count++;
      yield entry;
    }
    yield latest;
    yield* earlierBatches(run, count);
  }
  await run.earlierGames.replace(played());
}

/** In the schedule's order. They end early if the file is absent or damaged, since any game can be played again. */
export async function* earlierBatches(run: RunFolder, toSkip: number): AsyncGenerator<BatchEntry, void> {
  try {
    for await (const entry of run.earlierGames.entries()) if (toSkip-- <= 0) yield entry;
  } catch {
    return;
  }
}

/** For each game of the batch, the earlier one if it had the same players in the same seats. */
export function gamesThatStand(
  batch: Batch,
  seatings: readonly Seating[],
  earlier: BatchEntry | undefined,
): (StoredGame | undefined)[] {
  const games = earlier?.firstDeal === batch.firstDeal ? earlier.games : [];
  return seatings.map((seating, index) => {
    const game = games[index];
    return game?.players.join() === seating.players.join() ? { ...game, ...seating } : undefined;
  });
}

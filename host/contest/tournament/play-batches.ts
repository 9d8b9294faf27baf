import { inOrder } from "../../base/in-order.js";
import { at } from "../../base/lists.js";
import type { Player } from "../../players/player.js";
import type { PlayedGame, Runner, SeatLog } from "../../runner/types.js";
import type { Attempt } from "./attempt.js";
import { earlierBatches, gamesThatStand } from "./earlier-games.js";
import { type BatchEntry, storeOutcome } from "./run/format.js";
import type { RunFolder } from "./run/run-folder.js";
import { type Batch, dealSeed } from "./schedule.js";

export interface PlayedBatch {
  entry: BatchEntry;
  /** Of the games that had to be played. Both lists are by seat. */
  timings: { teams: string[]; logs: SeatLog[] }[];
}

/**
 * The attempt's remaining batches, in the schedule's order however the workers finish. Once the caller stops asking,
 * those under way are given up, and the runner is free for other games.
 */
export async function* playBatches(
  run: RunFolder,
  attempt: Attempt,
  players: readonly Player[],
  runner: Runner,
): AsyncGenerator<PlayedBatch> {
  const earlier = earlierBatches(run, attempt.batches);
  const unwanted = new AbortController();

  async function play(batch: Batch): Promise<PlayedBatch> {
    const { firstDeal, rotation } = batch;
    const seatings = attempt.seatings(batch);
    const games = gamesThatStand(batch, seatings, (await earlier.next()).value ?? undefined);
    const due = [...games.keys()].filter((index) => !games[index]);
    const fixtures = due.map((index) => ({
      seed: dealSeed(run.manifest.seed, firstDeal + index),
      players: at(seatings, index).players.map((place) => at(players, place)),
    }));
    const played: PlayedGame[] = [];
    for await (const game of fixtures.length > 0 ? runner.play(run.conditions, fixtures) : []) {
      unwanted.signal.throwIfAborted();
      played.push(game);
    }
    const timings = due.map((index, order) => {
      const [seating, { outcome, logs }] = [at(seatings, index), at(played, order)];
      games[index] = { ...seating, ...storeOutcome(outcome) };
      return { teams: run.teamsOf(seating.players), logs };
    });
    return { entry: { type: "batch", firstDeal, rotation, games: games.filter((game) => !!game) }, timings };
  }

  try {
    // One batch more stands ready, so that no worker waits while its last is being recorded.
    yield* inOrder(batchesLeft(attempt), runner.width + 1, play);
  } finally {
    unwanted.abort();
    await earlier.return();
  }
}

function* batchesLeft({ schedule, batches: toSkip }: Attempt): Generator<Batch> {
  for (const batch of schedule.batches()) if (toSkip-- <= 0) yield batch;
}

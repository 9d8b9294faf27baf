// A tournament that counts for nothing. It has no run folder, and a fault costs only its game.
import { collect, inOrder } from "../../base/in-order.js";
import { at } from "../../base/lists.js";
import type { Player } from "../../players/player.js";
import type { Conditions, Runner } from "../../runner/types.js";
import { roundedQuantile } from "./deal-statistics.js";
import { dealSeed, Schedule, type SchedulePlan } from "./schedule.js";
import { Tally } from "./standings.js";

/** Small, since only whole blocks count when time runs out. */
const LARGEST_BLOCK = 16;

/** Plays the deals, or at least one and then as many as it can until `isTimeUp`. */
export async function playFriendly(
  runner: Runner,
  conditions: Conditions,
  plan: Pick<SchedulePlan, "seed" | "deals" | "tableSizes">,
  players: readonly Player[],
  isTimeUp: () => boolean,
): Promise<Tally> {
  const schedule = new Schedule({ ...plan, largestBlock: LARGEST_BLOCK, teams: players.length });
  const tally = new Tally(
    players.map(({ team }) => team),
    roundedQuantile,
  );
  const batches = inOrder(schedule.batches(), runner.width + 1, async (batch) => {
    const fixtures = schedule.seatings(batch).map((seating, index) => ({
      seed: dealSeed(plan.seed, batch.firstDeal + index),
      players: seating.players.map((place) => at(players, place)),
    }));
    return { firstDeal: batch.firstDeal, fixtures, played: await collect(runner.play(conditions, fixtures)) };
  });
  for await (const { firstDeal, fixtures, played } of batches) {
    fixtures.forEach((fixture, index) =>
      tally.add(
        firstDeal + index,
        fixture.players.map(({ team }) => team),
        at(played, index).outcome.ranks,
      ),
    );
    if (tally.deals > 0 && isTimeUp()) break;
  }
  return tally;
}

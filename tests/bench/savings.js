// How many games duplicate deals save the sample class, against new cards for every game.
import { collect, inOrder } from "../../dist/host/base/in-order.js";
import { sum } from "../../dist/host/base/lists.js";
import { RunFolder } from "../../dist/host/contest/tournament/run/run-folder.js";
import { dealSeed, Schedule } from "../../dist/host/contest/tournament/schedule.js";
import { Tally } from "../../dist/host/contest/tournament/standings.js";
import { Pool } from "../../dist/host/runner/pool.js";
import { cardroom, newFolder } from "./support.js";

const DEALS = 3000;
const SOUND = ["L01", "T11", "T12", "T13", "T14", "T15", "T16"].map((team) => `submissions/sevens/${team}`);

const out = newFolder();
await cardroom("tournament", ...SOUND, "--deals", 1, "--skip-qualification", "--out", out);
const run = await RunFolder.open(out);
const players = await run.players();

/** The teams' squared interval widths, added up. Both schedules have the same seatings. */
async function varianceWith(seedOf) {
  const plan = {
    seed: "savings",
    deals: DEALS,
    largestBlock: 256,
    tableSizes: [2, 3, 4, 5, 6, 7],
    teams: players.length,
  };
  const schedule = new Schedule(plan);
  const batches = [...schedule.batches()].map((batch) => ({
    ...batch,
    fixtures: schedule.seatings(batch).map(({ players: places }, position) => ({
      seed: seedOf(batch.firstDeal + position, batch.rotation),
      players: places.map((place) => players[place]),
    })),
  }));
  const tally = new Tally(players.map(({ team }) => team));
  const share = new Pool({ cores: 2 }).openShare("tournament");
  const play = async (batch) => ({
    batch,
    played: await collect(share.play(run.conditions, batch.fixtures)),
  });
  for await (const { batch, played } of inOrder(batches, share.width, play)) {
    played.forEach(({ outcome }, position) => {
      const teams = batch.fixtures[position].players.map(({ team }) => team);
      tally.add(batch.firstDeal + position, teams, outcome.ranks);
    });
  }
  await share.close();
  return sum(tally.standings().map(({ low, high }) => (high - low) ** 2));
}

const duplicate = await varianceWith((deal) => dealSeed("savings", deal));
const independent = await varianceWith((deal, rotation) => dealSeed(`savings/${rotation}`, deal));
console.log(
  `For intervals as narrow, independent deals need ${(independent / duplicate).toFixed(2)} times the games.`,
);

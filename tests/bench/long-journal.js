// `collusion` on a million made-up games among 300 teams, of which T101 loses whenever T100 is at the table.
import { join } from "node:path";
import { Random } from "../../dist/host/engine/public/random.js";
import { madeUpRun } from "../support/made-up-run.js";
import { cardroom, newFolder, report } from "./support.js";

const TEAMS = 300;
const random = new Random("long journal");
const pointsOf = (players) =>
  players.map((team) => (team === 1 && players.includes(0) ? 0 : 1 + team + random.below(1000)));

async function measured(games) {
  const { path } = await madeUpRun(join(newFolder(), "run"), {
    teams: TEAMS,
    deals: Math.ceil(games / TEAMS),
    pointsOf,
  });
  return cardroom("collusion", path);
}

const [short, long] = [await measured(250_000), await measured(1_000_000)];
const flagged = long.result.flags.map(({ team, other }) => `${team} with ${other}`).join(", ");
console.log(
  `${long.seconds.toFixed(0)} s, ${(long.cpuMs / 1000).toFixed(0)} s of CPU and ${long.peak.all.toFixed(0)} MB.`,
);
console.log(`The threshold is ${long.result.threshold.toFixed(3)}.`);
report(`Flagged: ${flagged}`, "the planted pair alone", flagged === "T101 with T100");
const growth = long.peak.all / short.peak.all;
report(`${growth.toFixed(2)} times the memory of a quarter of the games`, "1.3", growth <= 1.3);

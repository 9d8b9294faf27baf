// Players that think: against plain Node, and on two workers against one.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  classOf,
  codeOf,
  gamesPerSecond,
  GREEDY,
  median,
  MONTE_CARLO,
  newFolder,
  rateOf,
  report,
} from "./support.js";
import { playAmong, seatMaker } from "./unsandboxed.js";

const ONE_PLAYOUT = join(newFolder(), "M02.ts");
writeFileSync(ONE_PLAYOUT, readFileSync(MONTE_CARLO, "utf8").replace("PLAYOUTS = 20", "PLAYOUTS = 1"));

const samples = classOf(Array(4).fill("submissions/sevens/T15/T15.ts"));
const makeGreedy = seatMaker(await codeOf(GREEDY));
const rateOn = (workers, folder, deals) => gamesPerSecond(folder, deals, { workers, tableSizes: [4] });

/** Gives a function that measures the player among three greedy ones, between two measurements in plain Node. */
async function contender(path, deals) {
  const teams = classOf([path, GREEDY, GREEDY, GREEDY]);
  // One instance for all games is the best case for plain Node.
  const thinker = seatMaker(await codeOf(path))();
  const plainRate = (seconds) =>
    rateOf((seed) => playAmong([thinker, ...[2, 3, 4].map(makeGreedy)], seed), seconds);
  await plainRate(1);
  async function measure() {
    const before = await plainRate(2);
    const rate = await rateOn(1, teams, deals);
    return { rate, slowdown: (before + (await plainRate(2))) / 2 / rate };
  }
  return { measure, rateOnTwo: () => rateOn(2, teams, deals) };
}

const [heavy, light] = [await contender(MONTE_CARLO, [8, 64]), await contender(ONE_PLAYOUT, [128, 1024])];
const rounds = [];
while (rounds.length < 3) {
  const { rate, slowdown } = await heavy.measure();
  rounds.push({
    slowdown,
    gain: (await heavy.rateOnTwo()) / rate,
    lightSlowdown: (await light.measure()).slowdown,
    sampleGain: (await rateOn(2, samples, [64, 512])) / (await rateOn(1, samples, [64, 512])),
  });
}
const [slowdown, gain, lightSlowdown, sampleGain] = Object.keys(rounds[0]).map((name) =>
  median(rounds.map((round) => round[name])),
);
report(`M01 takes ${slowdown.toFixed(2)} times as long as in plain Node`, "2.5", slowdown <= 2.5);
report(`With one playout, it takes ${lightSlowdown.toFixed(2)} times as long`, "1.6", lightSlowdown <= 1.6);
report(`Two workers play M01 ${gain.toFixed(2)} times as fast as one`, "1.7", gain >= 1.7);
report(`Two workers play T15 ${sampleGain.toFixed(2)} times as fast as one`, "1.6", sampleGain >= 1.6);

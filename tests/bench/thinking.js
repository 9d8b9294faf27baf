// Players that think: against plain Node, and on two workers against one.
import { classOf, codeOf, gamesPerSecond, GREEDY, median, MONTE_CARLO, rateOf, report } from "./support.js";
import { playAmong, seatMaker } from "./unsandboxed.js";

const teams = classOf([MONTE_CARLO, GREEDY, GREEDY, GREEDY]);
const samples = classOf(Array(4).fill("submissions/sevens/T15/T15.ts"));
// One instance for all games is the best case for plain Node.
const thinker = seatMaker(await codeOf(MONTE_CARLO))();
const makeGreedy = seatMaker(await codeOf(GREEDY));
const playPlainly = (seed) => playAmong([thinker, ...[2, 3, 4].map(makeGreedy)], seed);

const rateOn = (workers, folder, deals) => gamesPerSecond(folder, deals, { workers, tableSizes: [4] });

await rateOf(playPlainly, 1);
const rounds = [];
while (rounds.length < 3) {
  const before = await rateOf(playPlainly, 3);
  const one = await rateOn(1, teams, [8, 64]);
  const plain = (before + (await rateOf(playPlainly, 3))) / 2;
  const two = await rateOn(2, teams, [8, 64]);
  const sampleGain = (await rateOn(2, samples, [64, 512])) / (await rateOn(1, samples, [64, 512]));
  rounds.push({ slowdown: plain / one, gain: two / one, sampleGain, plainMs: 1000 / plain });
}
const [slowdown, gain, sampleGain, plainMs] = Object.keys(rounds[0]).map((name) =>
  median(rounds.map((round) => round[name])),
);
report(
  `M01 takes ${slowdown.toFixed(2)} times its ${plainMs.toFixed(0)} ms a game in plain Node`,
  "2.5",
  slowdown <= 2.5,
);
report(`Two workers play T15 ${sampleGain.toFixed(2)} times as fast as one`, "1.6", sampleGain >= 1.6);
console.log(
  `They play M01, whose compiling already keeps a second core busy, ${gain.toFixed(2)} times as fast.`,
);

// A Monte Carlo player among three greedy ones: against plain Node, and on two workers against one.
import { classOf, codeOf, gamesPerSecond, GREEDY, median, MONTE_CARLO, rateOf, report } from "./support.js";
import { playAmong, seatMaker } from "./unsandboxed.js";

const teams = classOf([MONTE_CARLO, GREEDY, GREEDY, GREEDY]);
// One instance for all games is the best case for plain Node.
const thinker = seatMaker(await codeOf(MONTE_CARLO))();
const makeGreedy = seatMaker(await codeOf(GREEDY));
const playPlainly = (seed) => playAmong([thinker, ...[2, 3, 4].map(makeGreedy)], seed);

await rateOf(playPlainly, 1);
const rounds = [];
while (rounds.length < 3) {
  const before = await rateOf(playPlainly, 4);
  const one = await gamesPerSecond(teams, [8, 96], { workers: 1, tableSizes: [4] });
  const plain = (before + (await rateOf(playPlainly, 4))) / 2;
  rounds.push({ plain, one, two: await gamesPerSecond(teams, [8, 96], { workers: 2, tableSizes: [4] }) });
}
const ms = (name) => (1000 / median(rounds.map((round) => round[name]))).toFixed(0);
const slowdown = median(rounds.map(({ plain, one }) => plain / one));
const gain = median(rounds.map(({ one, two }) => two / one));
console.log(
  `Milliseconds a game: plain Node ${ms("plain")}, one worker ${ms("one")}, two workers ${ms("two")}.`,
);
report(`${slowdown.toFixed(2)} times as long as in plain Node`, "2.5", slowdown <= 2.5);
report(`Two workers are ${gain.toFixed(2)} times as fast as one`, "1.6", gain >= 1.6);

// The CPU time of a game in a large class and in a small one. Both play the same deals, as a course would have them.
import { classOf, GREEDY, report, tournament } from "./support.js";

async function cpuMsPerGame(count) {
  const teams = classOf(Array(count).fill(GREEDY));
  const short = await tournament(teams, { deals: 16, workers: 1 });
  const long = await tournament(teams, { deals: 512, workers: 1 });
  const ms = (long.cpuMs - short.cpuMs) / (long.result.games - short.result.games);
  console.log(`${count} teams: ${ms.toFixed(2)} ms of CPU a game, and ${long.peak.playing.toFixed(0)} MB.`);
  return ms;
}

const ratio = (await cpuMsPerGame(120)) / (await cpuMsPerGame(18));
report(`${ratio.toFixed(2)} times the CPU time a game`, "2", ratio <= 2);

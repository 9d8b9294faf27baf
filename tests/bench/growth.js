// Ten times the deals, in time and in memory.
import { classOf, GREEDY, report, tournament } from "./support.js";

const teams = classOf(Array(4).fill(GREEDY));
const short = await tournament(teams, { deals: 5000, workers: 1 });
const long = await tournament(teams, { deals: 50_000, workers: 1 });

for (const { result, seconds, peak } of [short, long]) {
  console.log(
    `${result.deals} deals: ${seconds.toFixed(1)} s, and ${peak.playing.toFixed(0)} MB while playing.`,
  );
}
const [time, memory] = [long.seconds / short.seconds, long.peak.playing / short.peak.playing];
report(`${time.toFixed(1)} times the time`, "11", time <= 11);
report(`${memory.toFixed(2)} times the memory`, "1.3", memory <= 1.3);

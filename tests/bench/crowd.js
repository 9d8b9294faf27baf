// 300 teams, which is more than a worker keeps isolates for. Memory must not grow with them.
import { IDLE_ISOLATES } from "../../dist/host/runner/local/budgets.js";
import { classOf, GREEDY, report, tournament } from "./support.js";

const runs = [];
for (const teams of [100, 300]) {
  const run = await tournament(classOf(Array(teams).fill(GREEDY)), { deals: 2400 / teams, workers: 2 });
  const { result, seconds, peak } = run;
  console.log(
    `${teams} teams: ${result.games} games in ${seconds.toFixed(0)} s, and ${peak.playing.toFixed(0)} MB while playing.`,
  );
  runs.push(run);
}
const growth = runs[1].peak.playing / runs[0].peak.playing;
report(
  `${growth.toFixed(2)} times the memory, with ${IDLE_ISOLATES} isolates kept by each worker`,
  "1.3",
  growth <= 1.3,
);

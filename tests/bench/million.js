// 18 light teams play a million games on two workers.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { cardroom, classOf, report, tournament } from "./support.js";

const LIGHT = ["T11", "T12", "T13"].map((team) => `submissions/sevens/${team}/${team}.ts`);

const teams = classOf(Array(6).fill(LIGHT).flat());
const { result, seconds, peak, out } = await tournament(teams, { deals: Math.ceil(1e6 / 18), workers: 2 });
const bytes = readdirSync(out, { recursive: true }).reduce(
  (sum, name) => sum + statSync(join(out, name)).size,
  0,
);
let slowest = 0;
for (const game of [1, result.games / 2, result.games]) {
  slowest = Math.max(slowest, (await cardroom("replay", out, game)).seconds);
}

console.log(`${result.games} games in ${seconds.toFixed(0)} s.`);
report(`${peak.all.toFixed(0)} MB in all processes`, "1500", peak.all < 1500);
report(`${(bytes / result.games).toFixed(0)} bytes a game on disk`, "300", bytes / result.games <= 300);
report(
  `${slowest.toFixed(2)} s for the slowest replay, of the first, middle and last game`,
  "1",
  slowest < 1,
);

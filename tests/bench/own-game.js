// A built-in game against the same sources given as a folder, among starters, whose own time hides nothing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sevens } from "./built-in.js";
import { classOf, gamesPerSecond, median, newFolder, report } from "./support.js";

const starter = join(newFolder(), "starter.ts");
writeFileSync(starter, sevens.package.starter);
const teams = classOf(Array(4).fill(starter));
const rateOf = (game) => gamesPerSecond(teams, [100, 8100], { workers: 1, tableSizes: [4], game });

const ratios = [];
while (ratios.length < 3) ratios.push((await rateOf("host/games/sevens")) / (await rateOf("sevens")));
report(
  `From its folder, Sevens plays at ${median(ratios).toFixed(2)} of its rate built in`,
  "0.9",
  median(ratios) >= 0.9,
);

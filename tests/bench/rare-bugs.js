// What ten late disqualifications cost a class of forty, against the same class with those bugs mended.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { times } from "../../dist/host/base/lists.js";
import { cardroom, classOf, GREEDY, newFolder, report, tournament } from "./support.js";

const [TEAMS, BUGS, DEALS] = [40, 10, 2000];

function withFirstLine(code) {
  const path = join(newFolder(), "T11.ts");
  writeFileSync(path, `${code}\n${readFileSync(GREEDY, "utf8")}`);
  return path;
}

/** Seat 1 of a deal has the same random numbers for every team, so the first of them tells the deal. */
async function firstRandomOf(deal) {
  const probe = withFirstLine("console.log(Math.random());");
  const { result } = await cardroom("play", probe, "house:random", "--seed", `bench/${deal}`);
  return result.seats[0].console[0];
}

async function run(conditions) {
  const buggy = conditions.map((condition) => withFirstLine(`if (${condition}) throw new Error("rare");`));
  const teams = classOf([...buggy, ...Array(TEAMS - BUGS).fill(GREEDY)]);
  return tournament(teams, { deals: DEALS, workers: 2, mayExclude: true });
}

const evenly = [];
for (const bug of times(BUGS, (index) => index))
  evenly.push(`Math.random() === ${await firstRandomOf(((bug + 0.5) * DEALS) / BUGS)}`);
// Each has a range of its own, since all teams meet the same random numbers.
const byChance = times(BUGS, (bug) => `Math.floor(Math.random() * 3000) === ${bug}`);

const mended = await run(Array(BUGS).fill("Math.random() < 0"));
for (const [label, conditions] of [
  ["strike once in 3,000 games", byChance],
  ["strike evenly through the run", evenly],
]) {
  const { result, cpuMs, seconds } = await run(conditions);
  const deals = result.excluded
    .map(({ reason }) => Number(/deal (\d+)/.exec(reason)[1]))
    .sort((a, b) => a - b);
  console.log(
    `Disqualified in the deals ${deals.join(", ")}. ${seconds.toFixed(0)} s, against ${mended.seconds.toFixed(0)} s.`,
  );
  const ratio = cpuMs / mended.cpuMs;
  report(`Bugs that ${label} cost ${ratio.toFixed(2)} times the CPU time`, "1.7", ratio <= 1.7);
}

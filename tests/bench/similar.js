// 300 teams that differ. Nobody has so many real players to hand, so each team has the starter and its own part of the
// TypeScript compiler's functions: real code, with the idioms that a class has in common.
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import ts from "typescript";
import { similar } from "../../dist/host/index.js";
import { disguised, nodesIn, scattered } from "../support/disguise.js";
import { sevens } from "./built-in.js";
import { cardroom, median, MONTE_CARLO, newFolder, report } from "./support.js";

const TEAMS = 300;
const RING = 6;
const LONGEST_FUNCTION = 4000;

const isShort = (node) => ts.isFunctionDeclaration(node) && node.getWidth() <= LONGEST_FUNCTION;
const compiler = readFileSync(createRequire(import.meta.url).resolve("typescript"), "utf8");
const functions = nodesIn(compiler, (node) => isShort(node) && !ts.findAncestor(node.parent, isShort));

// The teams' sizes run from a fifth of the mean to nearly twice it.
const weights = Array.from({ length: TEAMS }, (_, team) => 1 + (team % 9));
const perWeight = functions.length / weights.reduce((sum, weight) => sum + weight);
const own = weights.map((weight) =>
  functions
    .splice(0, Math.floor(weight * perWeight))
    .map((node) => node.getText())
    .join("\n"),
);

// The first few have copied one team, and hidden it among code of their own. Two in three have a lecture's code.
const [original, lecture] = [own[RING - 1], readFileSync(MONTE_CARLO, "utf8")];
const folder = newFolder();
const lines = own.map((code, index) => {
  const team = `T${100 + index}`;
  const copy = index < RING - 1 ? disguised(original) : "";
  const files = scattered([sevens.package.starter, index % 3 ? lecture : "", code, copy].join("\n"), team);
  mkdirSync(join(folder, team));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, team, name), text);
  return Object.values(files).join("\n").split("\n").length;
});

const out = join(newFolder(), "copying.html");
const { result, seconds, cpuMs, peak } = await cardroom("similar", folder, "--out", out, "--workers", 2);
const isPlanted = ({ teams }) => teams.every((team) => Number(team.slice(1)) < 100 + RING);
const [planted, others] = [result.pairs.filter(isPlanted), result.pairs.filter((pair) => !isPlanted(pair))];
const percent = (share) => `${(100 * share).toFixed(0)}%`;

console.log(
  `${TEAMS} teams of ${Math.min(...lines)} to ${Math.max(...lines)} lines, ${median(lines)} in the median.`,
);
console.log(
  `${(cpuMs / 1000).toFixed(1)} s of CPU, and a page of ${(statSync(out).size / 2 ** 20).toFixed(1)} MB.`,
);
const withSource = planted.filter(({ teams }) => teams.includes(`T${100 + RING - 1}`));
console.log(
  `The copiers and their source: ${withSource.map(({ similarity }) => percent(similarity)).join(", ")}.`,
);
console.log(
  `The ring's ${planted.length} pairs: ${percent(planted.at(-1).similarity)} to ${percent(planted[0].similarity)}.`,
);
console.log(
  `Others: a typical team's closest is at ${percent(result.medianClosest)}, and the highest are ` +
    others
      .slice(0, 5)
      .map(({ similarity }) => percent(similarity))
      .join(", "),
);
report(`${seconds.toFixed(1)} s`, "30 s", seconds <= 30);
report(`${peak.all.toFixed(0)} MB`, "1024 MB", peak.all <= 1024);

// A server makes the same search in its own process.
const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
await similar(folder, { out, workers: 2 });
await setTimeout(10);
console.log(`It held the event loop for at most ${(delays.max / 1e6).toFixed(0)} ms at a time.`);

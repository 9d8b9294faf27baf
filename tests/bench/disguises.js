// What figure a copy gets under each disguise, and what figure players get that were written apart.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countedCode } from "../../dist/host/contest/copying/counted.js";
import { MIN_SIZE, overlapOf } from "../../dist/host/contest/copying/matches.js";
import { sourcesOf } from "../../dist/sandbox/source-position.js";
import { BUILT_IN, builtInGame } from "../../dist/host/games/registry.js";
import { parse } from "../../dist/validator/compile/module-graph.js";
import { tokenise } from "../../dist/validator/tokens/tokenise.js";
import * as disguise from "../support/disguise.js";
import { GREEDY, median, MONTE_CARLO } from "./support.js";

const { disguised, statementsOf, withJunk } = disguise;
const textOf = (path) => readFileSync(path, "utf8");
const codeOf = (...sources) =>
  tokenise(sources.map((source) => ({ name: "", file: parse("/module.ts", source) })));
const padding = ["host/engine/referee.ts", "host/contest/grading/roster.ts"].map(textOf).join("\n");

const DISGUISES = {
  "Every name changed": disguise.renamed,
  "Every number changed": disguise.withOtherConstants,
  "No types or comments, and a new layout": disguise.untyped,
  "Functions reversed": disguise.reordered,
  "Moved into three submodules": (source) => Object.values(disguise.scattered(source, "T30")),
  "All of those, among 370 other lines": (source) =>
    Object.values(disguise.scattered(disguised(source) + padding, "T30")),
  "A useless statement after every fifth": (source) => withJunk(disguised(source), 5),
  "A useless statement after every second": (source) => withJunk(disguised(source), 2),
  "A useless statement after each": (source) => withJunk(disguised(source), 1),
  "Every second declaration, among the other lines": (source) =>
    [...statementsOf(disguised(source)).filter((_, index) => index % 2), padding].join("\n"),
};

const figures = new Map([...Object.keys(DISGUISES), "Written apart"].map((name) => [name, []]));
for (const name of BUILT_IN) {
  const { starter, house } = builtInGame(name).package;
  const base = new Set(codeOf(starter).fingerprints.hashes);
  const counted = (sources) => countedCode(codeOf(...[sources].flat()), (hash) => base.has(hash));
  const samples = readdirSync(join("submissions", name)).map((team) => join("submissions", name, team));
  const players = [
    ...samples.map((team) => readdirSync(team).map((file) => textOf(join(team, file)))),
    Object.values(sourcesOf(house.strong)),
    ...(name === "sevens" ? [[textOf(GREEDY)], [textOf(MONTE_CARLO)]] : []),
  ]
    .map((modules) => ({ source: modules.join("\n"), code: counted(modules) }))
    .filter(({ code }) => code.size >= MIN_SIZE);
  for (const [index, { source, code }] of players.entries()) {
    for (const [title, hide] of Object.entries(DISGUISES))
      figures.get(title).push(overlapOf(code, counted(hide(source))).similarity);
    for (const other of players.slice(0, index))
      figures.get("Written apart").push(overlapOf(code, other.code).similarity);
  }
}

const percent = (share) => `${(100 * share).toFixed(0)}%`;
for (const [title, all] of figures) {
  const [low, middle, high] = [Math.min(...all), median(all), Math.max(...all)].map(percent);
  console.log(`${title}: ${middle} in the median, from ${low} to ${high}, in ${all.length} pairs.`);
}

// `npm run bench` runs them all, and `npm run bench -- speed rush` some. docs/performance.md has the methods.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const BENCHMARKS = [
  "speed",
  "thinking",
  "counting",
  "prices",
  "own-game",
  "field",
  "growth",
  "million",
  "crowd",
  "rare-bugs",
  "coverage",
  "compare",
  "savings",
  "collusion",
  "signals",
  "long-journal",
  "rush",
  "workbench",
  "mahjong",
  "similar",
  "disguises",
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n== ${name}`);
  const script = join(import.meta.dirname, `${name}.js`);
  // The plain design runs isolated-vm in the benchmark's own process, which needs this flag.
  const { status } = spawnSync(process.execPath, ["--no-node-snapshot", script], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

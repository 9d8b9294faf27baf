import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { sevens } from "./built-in.js";
import { parseSettings } from "../../dist/host/contest/settings/settings.js";
import { submissionAt } from "../../dist/validator/intake/submission.js";
import { Validator } from "../../dist/validator/validator.js";

export const GREEDY = "tests/bench/players/G01.ts";
export const MONTE_CARLO = "tests/bench/players/M01.ts";
export const CONDITIONS = { game: sevens, ...parseSettings(sevens, {}), keepConsole: false };

const scratch = mkdtempSync(join(tmpdir(), "cardroom-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "case-"));

export const median = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)];

/** A class with one team for each of these files. */
export function classOf(files) {
  const folder = newFolder();
  files.forEach((file, index) => writeFileSync(join(folder, `T${100 + index}.ts`), readFileSync(file)));
  return folder;
}

export async function codeOf(path) {
  const validator = new Validator();
  const { accepted } = await validator.validate({
    submission: submissionAt(path),
    contract: sevens.contract,
  });
  await validator.close();
  return accepted.bundle.code;
}

/** Runs the command line, and gives its JSON, its wall time, its CPU time and the peak memory of all its processes together. */
export async function cardroom(...args) {
  const [began, cpuBefore] = [performance.now(), childrenCpuMs()];
  const child = spawn(process.execPath, ["dist/host/cli/main.js", ...args.map(String), "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const peak = { all: 0, playing: 0 };
  const sampling = setInterval(() => {
    const { megabytes, isPlaying } = memoryUnder(child.pid);
    peak.all = Math.max(peak.all, megabytes);
    if (isPlaying) peak.playing = Math.max(peak.playing, megabytes);
  }, 500);
  const [result, [status]] = await Promise.all([json(child.stdout), once(child, "exit")]);
  clearInterval(sampling);
  if (status !== 0) throw new Error(`cardroom ${args.join(" ")} ended with status ${status}`);
  return { result, seconds: (performance.now() - began) / 1000, cpuMs: childrenCpuMs() - cpuBefore, peak };
}

export async function tournament(
  teams,
  { deals, workers, tableSizes, clock = "counted", game = "sevens", house, mayExclude = false },
) {
  const [out, config] = [join(newFolder(), "run"), join(newFolder(), "settings.json")];
  writeFileSync(config, JSON.stringify({ tableSizes, house, limits: { clock } }));
  const flags = [
    "--deals",
    deals,
    "--workers",
    workers,
    "--config",
    config,
    "--seed",
    "bench",
    "--game",
    game,
  ];
  const run = await cardroom("tournament", ...[teams].flat(), "--out", out, "--skip-qualification", ...flags);
  if (!mayExclude && run.result.excluded.length > 0) throw new Error(run.result.excluded[0].reason);
  return { ...run, out };
}

/** Start-up is cancelled out by taking the difference between a long and a short tournament. */
export async function gamesPerSecond(teams, [few, many], options) {
  const short = await tournament(teams, { ...options, deals: few });
  const long = await tournament(teams, { ...options, deals: many });
  return (long.result.games - short.result.games) / (long.seconds - short.seconds);
}

export async function rateOf(playGame, seconds) {
  const began = performance.now();
  let games = 0;
  while (performance.now() - began < seconds * 1000) await playGame(`bench/${games++}`);
  return (games * 1000) / (performance.now() - began);
}

/** Prints a figure beside its target. A miss fails the benchmark. */
export function report(figure, target, isMet) {
  console.log(`${figure} (target: ${target})${isMet ? "" : " MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** Of the children that have ended, and theirs. Linux counts it in hundredths of a second. */
function childrenCpuMs() {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ").slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

function memoryUnder(root) {
  const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => ({ line, numbers: line.trim().split(/\s+/, 3).map(Number) }));
  const family = new Set([root]);
  let [kilobytes, isPlaying] = [0, false];
  for (const member of family) {
    for (const {
      line,
      numbers: [pid, parent, resident],
    } of rows) {
      if (parent === member) family.add(pid);
      if (pid !== member) continue;
      kilobytes += resident;
      isPlaying ||= line.includes("worker.cjs");
    }
  }
  return { megabytes: kilobytes / 1024, isPlaying };
}

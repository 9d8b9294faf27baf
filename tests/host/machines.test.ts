import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { nodeNeed } from "../../host/api/doctor.js";
import { loadSqlite } from "../../host/base/sqlite.js";
import { bubblewrapNeed, confinementWarnings, engineNeed } from "../../host/runner/confinement.js";
import { installAdvice } from "../../sandbox/isolate/install-advice.js";
import { workingBubblewrap } from "../../sandbox/process/bubblewrap.js";
import { file, folder } from "../support/files.js";
import { CORRECT } from "../support/players.js";
import { cardroom, CLI } from "../support/processes.js";

const ROOT = join(import.meta.dirname, "../..");

test.each([
  [24, "linux", "x64", /has a binary for Node 24/],
  [22, "win32", "x64", /has a binary for Node 22/],
  [26, "darwin", "arm64", /has a binary for Node 26/],
  [20, "linux", "x64", /no binary for Node 20.*python3.*Use Node 24/],
  [25, "darwin", "arm64", /no binary for Node 25.*Use Node 24/],
  [24, "darwin", "x64", /no binary for darwin-x64.*xcode-select.*--allow-scripts=isolated-vm/],
  [24, "win32", "arm64", /no binary for win32-arm64.*Visual Studio.*x64 build/],
])("the advice for isolated-vm under Node %i on %s-%s", (node, platform, arch, advice) => {
  expect(installAdvice({ node, platform, arch })).toMatch(advice);
});

test.each([
  ["18.20.0", "missing"],
  ["20.19.0", "missing"],
  ["20.20.2", "warning"],
  ["22.22.2", "ok"],
  ["25.8.2", "warning"],
  ["26.1.0", "ok"],
])("Node %s is %s", (version, status) => {
  expect(nodeNeed(version).status).toBe(status);
});

test.each([
  ["5.0.4", 20, { status: "warning", found: /GHSA/, remedy: /Use Node 24/ }],
  ["5.0.4", 22, { status: "warning", found: /GHSA/, remedy: /again under this Node/ }],
  ["6.2.0", 22, { status: "ok" }],
])("isolated-vm %s under Node %i", (version, node, need) => {
  expect(engineNeed({ version }, { node, platform: "linux", arch: "x64" })).toMatchObject(need);
});

test("a bubblewrap that cannot start is told, with its own words and the remedy", () => {
  const bin = folder({
    bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n",
  });
  chmodSync(join(bin, "bwrap"), 0o755);
  vi.stubEnv("PATH", bin);
  expect(confinementWarnings()).toContainEqual(/uid map: Permission denied.*AppArmor/);

  vi.stubEnv("CARDROOM_BUBBLEWRAP", "off");
  expect(confinementWarnings().join()).not.toMatch(/bwrap|BUBBLEWRAP/);
});

test("a bubblewrap that the PATH reaches only from the working folder is never run", () => {
  vi.stubEnv("PATH", `${folder()}:${"../".repeat(20)}usr/bin`);
  expect(bubblewrapNeed()).toMatchObject({
    status: "warning",
    found: /not installed/,
    remedy: /apt install/,
  });
});

test("SQLite without its binary gets advice", () => {
  const unbuilt = file(
    "index.cjs",
    'module.exports = class { constructor() { require("./absent.node"); } };',
  );
  expect(() => loadSqlite(["./absent", unbuilt])).toThrow(
    /better-sqlite3, which does not load.*Install Cardroom/,
  );
});

function doctorWithout(packages: RegExp) {
  const root = folder({ "package.json": readFileSync(join(ROOT, "package.json")) });
  for (const path of ["host/cli", "games", "try-engine.cjs", "isolate-runtime.js"])
    cpSync(join(ROOT, "dist", path), join(root, "dist", path), { recursive: true });
  mkdirSync(join(root, "node_modules"));
  for (const name of readdirSync(join(ROOT, "node_modules"))) {
    if (!packages.test(name)) symlinkSync(join(ROOT, "node_modules", name), join(root, "node_modules", name));
  }
  const args = [join(root, "dist/host/cli/main.js"), "doctor", "--json"];
  return spawnSync(process.execPath, args, { env: { PATH: root }, encoding: "utf8" });
}

test("a program that does not load says under which Node, and what to do", () => {
  expect(doctorWithout(/^commander$/)).toMatchObject({
    status: 3,
    stderr: /^error: Cardroom does not load under Node \d.*commander.*\nUse Node 24/,
  });
});

test("doctor runs without the native packages, and gives each its remedy", () => {
  const { status, stdout } = doctorWithout(/^(isolated-vm|better-sqlite3|fs-native-extensions)/);
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 3,
    canPlay: false,
    needs: [
      { name: "Node" },
      { name: "isolated-vm", status: "missing", found: /not installed/, remedy: /Cardroom again/ },
      { name: "SQLite", status: "warning", found: /not installed/, remedy: /Cardroom again/ },
      { name: "bubblewrap", status: "warning", found: /not installed/, remedy: /apt install/ },
      { name: "locks", status: "warning", remedy: /Cardroom again/ },
    ],
  });
});

test("doctor finds what works", async () => {
  const { status, stdout } = await cardroom(["doctor"]);
  expect({ status, stdout }).toMatchObject({
    status: 0,
    stdout: /isolated-vm \d.*SQLite 3.*can check and play/s,
  });
});

// A folder named C:\ gives esbuild the path rules of Windows, if it can see it.
test.skipIf(!workingBubblewrap() && !process.env.CI)("a player plays with no /proc and no bubblewrap", () => {
  const cwd = folder({ "C:\\/x": "", "My Team/T11.ts": CORRECT });
  const command = [process.execPath, CLI, "play", "My Team/T11.ts", "house:random"];
  // Some builds of Node find their own libraries through this link.
  const ownPath = ["--symlink", process.execPath, "/proc/self/exe"];
  const args = ["--dev-bind", "/", "/", "--tmpfs", "/proc", ...ownPath, ...command];
  expect(spawnSync(workingBubblewrap(), args, { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: /Rank +Seat/,
    stderr: expect.not.stringContaining("/proc"),
  });
});

test("under npx, a printed command names the installed file, which asks no registry", async () => {
  const { stdout } = await cardroom(["init", "T11"], { cwd: folder(), env: { npm_command: "exec" } });
  expect(stdout).toMatch(/^ {2}node \S+main\.js qualify T11$/m);
});

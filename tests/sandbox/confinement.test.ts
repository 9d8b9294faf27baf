import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { loadEngine } from "../../sandbox/isolate/engine.js";
import { workingBubblewrap } from "../../sandbox/process/bubblewrap.js";
import { confinedLaunch, type Launch, plainLaunch } from "../../sandbox/process/launch.js";
import { SupervisedProcess } from "../../sandbox/process/supervised-process.js";
import { folder } from "../support/files.js";

afterEach(() => vi.unstubAllEnvs());

/** Tries the test's own file and the test's own server, and says what worked. */
const PROBE = `
  const [root, port] = process.argv.slice(2);
  const works = (action) => { try { action(); return true; } catch { return false; } };
  const fs = require("node:fs");
  const report = (connects) => process.send({ response: {
    reads: works(() => fs.readFileSync(root + "/grades.csv")),
    writes: works(() => fs.writeFileSync(root + "/written", "")),
    spawns: works(() => require("node:child_process").execFileSync(process.execPath, ["--version"])),
    seesSecret: "CARDROOM_TEST_SECRET" in process.env,
    connects,
  } });
  process.on("message", () => require("node:net").connect(port, "127.0.0.1", () => report(true)).on("error", () => report(false)));
  process.send({ ready: true });`;

async function probe(launch: (args: string[], readable: string[]) => Launch) {
  vi.stubEnv("CARDROOM_TEST_SECRET", "1");
  const root = folder({ "probe.cjs": PROBE, "grades.csv": "" });
  const server = createServer((socket) => socket.on("error", () => undefined).end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const script = join(root, "probe.cjs");
  const child = new SupervisedProcess(
    launch([script, root, `${(server.address() as AddressInfo).port}`], [script]),
  );
  onTestFinished(async () => {
    await child.kill();
    server.close();
  });
  const report = await child.request({}, { stepCpuMs: 60_000, residentMb: 1000 });
  return { ...(report as object), leftFile: existsSync(join(root, "written")) };
}

const NOTHING = { reads: false, writes: false, leftFile: false, spawns: false, seesSecret: false };

test("the probe succeeds in a process that is not confined", async () => {
  expect(await probe(plainLaunch)).toEqual({
    reads: true,
    writes: true,
    leftFile: true,
    spawns: true,
    seesSecret: false,
    connects: true,
  });
});

test("Node's permission model alone keeps a worker from files and processes", async () => {
  vi.stubEnv("CARDROOM_BUBBLEWRAP", "off");
  expect(await probe(confinedLaunch)).toMatchObject(NOTHING);
});

test.skipIf(!workingBubblewrap() && !process.env.CI)(
  "bubblewrap also takes the network, and holds without the permission model",
  async () => {
    expect(await probe(confinedLaunch)).toEqual({ ...NOTHING, connects: false });
    const withoutModel = (args: string[], readable: string[]) => {
      const launch = confinedLaunch(args, readable);
      return {
        ...launch,
        args: launch.args.filter((arg) => !/^--(allow-|(experimental-)?permission)/.test(arg)),
      };
    };
    expect(await probe(withoutModel)).toMatchObject({
      reads: false,
      writes: false,
      leftFile: false,
      connects: false,
    });
  },
);

test("a child that cannot start is the host's failure", async () => {
  const child = new SupervisedProcess(plainLaunch(["--eval", "console.error('no engine'); process.exit(1)"]));
  await expect(child.request({}, { stepCpuMs: 1000, residentMb: 1000 })).rejects.toMatchObject({
    code: "host",
    message: /no engine/,
  });
});

test("without isolated-vm, the error says what to install", () => {
  expect(() => loadEngine({ candidates: [], runtimeSource: "" })).toThrow(
    /isolated-vm, which is not installed.*Cardroom again/,
  );
});

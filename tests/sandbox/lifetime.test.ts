import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { builtFile } from "../../sandbox/built-files.js";
import { file } from "../support/files.js";
import { packagedGame, showing } from "../support/own-game.js";
import { descendantsOf, startCardroom, stillRunning, until, workersOf } from "../support/processes.js";

test.each([
  ["SIGKILL", "off"],
  ["SIGKILL", "on"],
  ["SIGINT", "off"],
] as const)("a stuck worker ends when its parent gets %s, with bubblewrap %s", async (signal, bubblewrap) => {
  const game = await packagedGame({ "house/stuck.ts": showing("(() => { for (;;); })()") });
  const patient = file("settings.json", '{ "limits": { "moveMs": 600000 } }');
  const parent = startCardroom(["play", "house:stuck", "house:random", "--game", game, "--config", patient], {
    CARDROOM_BUBBLEWRAP: bubblewrap,
  });
  // A whole second of CPU time means that it is in the loop.
  await until(() => workersOf(parent.pid).some(({ time }) => /[1-9]/.test(time.split(".")[0])), 250);
  const family = descendantsOf(parent.pid).map(({ pid }) => pid);

  parent.kill(signal);
  await parent.exited;
  await until(() => stillRunning(family).length === 0);
  expect(family.length).toBeGreaterThan(1);
});

test("all the children that are left end with their parent, after others have come and gone", async () => {
  const script = `
    import { spawn } from "node:child_process";
    import { once } from "node:events";
    import { reapWithParent } from "${pathToFileURL(builtFile("sandbox/process/reaper.js")).href}";
    function sleeping(seconds) {
      const child = spawn("sleep", [seconds], { detached: true, stdio: "ignore" });
      return (reapWithParent(child), child);
    }
    await once(sleeping("0"), "exit");
    const [first, brief, last] = ["300", "0", "300"].map(sleeping);
    await once(brief, "exit");
    console.log(JSON.stringify([first.pid, last.pid]));`;
  const parent = spawn(process.execPath, [file("parent.mjs", script)]);
  const pids = JSON.parse((await once(parent.stdout, "data")).toString());
  expect(stillRunning(pids)).toHaveLength(2);
  parent.kill("SIGKILL");
  await until(() => stillRunning(pids).length === 0);
});

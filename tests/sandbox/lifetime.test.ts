import { expect, test } from "vitest";
import { file } from "../support/files.js";
import { inserting } from "../support/players.js";
import { descendantsOf, startCardroom, stillRunning, until, workersOf } from "../support/processes.js";

test.each([
  ["SIGKILL", "off"],
  ["SIGKILL", "on"],
  ["SIGINT", "off"],
] as const)("a stuck worker ends when its parent gets %s, with bubblewrap %s", async (signal, bubblewrap) => {
  const stuck = file("T11.ts", inserting("play", "while (me) {}"));
  const patient = file("settings.json", '{ "limits": { "moveMs": 600000 } }');
  const parent = startCardroom(["play", stuck, "house:random", "--config", patient], {
    CARDROOM_BUBBLEWRAP: bubblewrap,
  });
  // A whole second of CPU time means that it is in the loop.
  await until(() => workersOf(parent.pid).some(({ time }) => /[1-9]/.test(time.split(".")[0])));
  const family = descendantsOf(parent.pid).map(({ pid }) => pid);

  parent.kill(signal);
  await parent.exited;
  await until(() => stillRunning(family).length === 0);
  expect(family.length).toBeGreaterThan(1);
});

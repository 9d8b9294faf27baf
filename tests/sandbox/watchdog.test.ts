import { expect, test } from "vitest";
import { usageReaderFor, watch } from "../../sandbox/process/watchdog.js";

const BUDGET = { stepCpuMs: 1000, residentMb: 100 };
const MAX_POLLS = 1000;

/** Watches a made-up process, poll by poll, with no waiting. A poll stands for 50 ms. */
async function watched(platform, stepAt, usageAt, budget = BUDGET) {
  let [polls, readings] = [0, 0];
  let cause;
  await watch(
    0,
    {
      current: () => ({ budget, step: stepAt(polls) }),
      hasEnded: () => cause !== undefined || polls === MAX_POLLS,
      overrun: (given) => (cause = given),
    },
    { ...usageReaderFor(platform), read: () => (readings++, Promise.resolve(usageAt(polls))) },
    () => (polls++, Promise.resolve()),
  );
  return { cause, polls, readings };
}

const stuck = () => 1;
const advancing = (poll) => Math.floor(poll / 10);
const busy = (poll) => ({ cpuMs: 50 * poll, residentMb: 50 });
const untold = () => undefined;

test.each([
  ["a loop", "linux", stuck, busy, { cause: "time", polls: 22 }],
  ["a loop", "win32", stuck, busy, { cause: "time", polls: 60, readings: 3 }],
  ["short steps", "linux", advancing, busy, { cause: undefined, readings: MAX_POLLS }],
  ["short steps", "win32", advancing, busy, { cause: undefined, readings: 0 }],
  ["short steps", "darwin", advancing, busy, { cause: undefined, readings: 0 }],
  ["a busy machine", "linux", stuck, (poll) => ({ cpuMs: poll, residentMb: 50 }), { cause: undefined }],
  ["a deadlock", "linux", stuck, () => busy(0), { cause: "time", polls: 601 }],
  [
    "a leak",
    "darwin",
    stuck,
    (poll) => ({ cpuMs: poll, residentMb: 3 * poll }),
    { cause: "memory", polls: 40 },
  ],
  ["a loop that cannot be measured", "linux", stuck, untold, { cause: "time", polls: 81 }],
  ["short steps that cannot be measured", "linux", advancing, untold, { cause: undefined }],
])("%s, on %s", async (_name, platform, stepAt, usageAt, expected) => {
  expect(await watched(platform, stepAt, usageAt)).toMatchObject(expected);
});

test("a long move that cannot be measured is not taken for a deadlock", async () => {
  const { cause } = await watched("win32", stuck, untold, { ...BUDGET, stepCpuMs: 60_000 });
  expect(cause).toBeUndefined();
});

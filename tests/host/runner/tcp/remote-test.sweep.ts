// Each pair that ships, with each program that the docs run it on.
import { expect, test } from "vitest";
import { createJob } from "../../../../host/api/job.js";
import { runRemoteTest } from "../../../../host/api/remote-test.js";
import { runCommand } from "../../../support/commands.js";
import { CLI } from "../../../support/processes.js";
import { freePort } from "../../../support/redis.js";

const PAIRS = "docs/remote/nimmt-pairs";
const job = await createJob({ game: "nimmt" });

test("house:simple passes the pairs that ship", async () => {
  const player = [process.execPath, CLI, "remote", "house:simple", "--game", "nimmt", "--stdio"];
  const { status, stdout } = await runCommand(["remote-test", PAIRS, "--game", "nimmt", "--", ...player]);
  expect([status, stdout]).toEqual([0, /\n8 passed, 0 failed\n$/]);
});

test("the example in Python passes, on its port, the pairs in which the host keeps the protocol line by line", async () => {
  const port = await freePort();
  const { pairs } = await runRemoteTest(job, PAIRS, ["python3", "docs/remote/nimmt_player.py", `${port}`], {
    port,
    timeout: "60s",
  });
  expect(pairs.filter(({ passed }) => passed).map(({ name }) => name)).toEqual(["1", "2", "7", "8"]);
});

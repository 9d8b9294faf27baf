import { beforeAll, expect, test } from "vitest";
import { collect } from "../../../host/base/in-order.js";
import { times } from "../../../host/base/lists.js";
import { InProcessWorker } from "../../../host/runner/local/in-process-worker.js";
import { playOne } from "../../../host/runner/play-one.js";
import { Pool } from "../../../host/runner/pool.js";
import { compiled, inserting } from "../../support/players.js";
import { workersOf } from "../../support/processes.js";
import { conditionsOf, house } from "../../support/workers.js";
import { closeIdleWorkers } from "../../support/test-worker.js";

beforeAll(closeIdleWorkers);

const conditions = conditionsOf();
const fixture = { seed: "s", players: [house("greedy"), house("random")] };

test("a short job is served between the games of a long one, which loses none of them", async () => {
  const pool = new Pool({ cores: 1 });
  const slow = await compiled(inserting("load", "for (let i = 0; i < 3e6; i++) Math.random();"));
  const [long, short] = [pool.openShare("practice"), pool.openShare("live")];
  const games = long.play(
    conditions,
    times(2000, (index) => ({ seed: `${index}`, players: [slow, null] })),
  );
  await games.next();
  const more = collect(games);
  const pids = workersOf(process.pid).map(({ pid }) => pid);

  expect(await Promise.race([more, playOne(short, conditions, fixture).then(() => "short")])).toBe("short");
  await short.close();
  expect(workersOf(process.pid).map(({ pid }) => pid)).toEqual(pids);
  const stopped = expect(more).rejects.toMatchObject({ code: "host" });
  await long.close();
  await stopped;
  expect(workersOf(process.pid)).toEqual([]);
});

test("idle processes are ended when another job needs their memory, the oldest first", async () => {
  const workers: Large[] = [];
  class Large extends InProcessWorker {
    override residentMb = 40_000;
    override close = async () => void (this.residentMb = 0);
  }
  const pool = new Pool({
    cores: 2,
    memoryMb: 100_000,
    makeWorker: () => workers[workers.push(new Large()) - 1],
  });
  for (const share of times(4, () => pool.openShare("upload"))) await playOne(share, conditions, fixture);
  expect(workers.map(({ residentMb }) => residentMb > 0)).toEqual([false, true, true, true]);
});

test("where two games' worst case does not fit, one worker plays them all", async () => {
  const mostWorkers = (memoryMb: number) =>
    new Pool({ cores: 2, memoryMb }).withShare({ priority: "tournament" }, async (share) => {
      await Promise.all(times(4, () => playOne(share, conditions, fixture)));
      return workersOf(process.pid).length;
    });
  expect([await mostWorkers(1024), await mostWorkers(100_000)]).toEqual([1, 2]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker as Consumer } from "bullmq";
import { Redis } from "ioredis";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { briefTournament, regrade, testJob, testPool, tournament } from "../../../support/pool.js";
import { serveQueue } from "../../../../host/api/serve-queue.js";
import { runTournament } from "../../../../host/api/tournament.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import { sevens } from "../../../support/built-in.js";
import { playOne } from "../../../../host/runner/play-one.js";
import { requireUsable } from "../../../../host/runner/redis/connection.js";
import { RedisRunner } from "../../../../host/runner/redis/redis-runner.js";
import { conditionsOf, house } from "../../../support/workers.js";
import { PREFIX, QUEUE_NAME } from "../../../../host/runner/redis/messages.js";
import { classOf, file, newPath } from "../../../support/files.js";
import { HIGHEST, LOWEST, ownGame } from "../../../support/own-game.js";
import { CORRECT, faultingIn, inserting, preferring, SHORT_GAMES } from "../../../support/players.js";
import { cardroom, startCardroom, until } from "../../../support/processes.js";
import { freePort, skipsRedis, startRedis } from "../../../support/redis.js";
import { serveCourse } from "../../../support/service.js";

const root = classOf({
  T11: CORRECT,
  T12: preferring("Math.random()"),
  // In fresh contexts, so that a batch lasts long enough to be caught in the middle.
  T13: inserting("load", "(globalThis as any).n = 1;", preferring("value")),
  T14: inserting("start", "throw 1;"),
});
const OPTIONS = {
  seed: "the-secret",
  deals: 64,
  skipQualification: true,
  workers: 1,
  config: { rules: SHORT_GAMES },
};
const journalOf = (out: string) => readFileSync(join(out, "journal.jsonl"), "utf8");

async function setUp(...options: string[]) {
  const server = await startRedis(...options);
  const redis = new Redis(server.url, { maxRetriesPerRequest: null }).on("error", () => undefined);
  const workers: ReturnType<typeof startCardroom>[] = [];
  const [stop, served] = [new AbortController(), [] as ReturnType<typeof serveQueue>[]];
  onTestFinished(async () => {
    stop.abort();
    await Promise.all(served);
    redis.disconnect();
    await Promise.all([...workers.map((worker) => (worker.kill("SIGKILL"), worker.exited)), server.kill()]);
  });

  function startWorker(env: object = {}) {
    const worker = startCardroom(["worker", "--queue", server.url, "--workers", 1], env);
    workers.push(worker);
    return worker;
  }

  /** Where no signal is to reach the worker. It gives what the worker played, once `stop` has aborted. */
  function serveHere() {
    served.push(testJob({ workers: 1 }).then((job) => serveQueue(job, server.url, stop.signal)));
    return served.at(-1);
  }

  function startRun() {
    const seen = { out: newPath(), games: 0, notices: [] as string[] };
    const result = tournament(root, {
      ...OPTIONS,
      out: seen.out,
      queue: server.url,
      onNotice: (text) => seen.notices.push(text),
      onProgress: ({ stage, done }) => stage === "playing" && (seen.games = done),
    });
    const said = (pattern: RegExp) => until(() => seen.notices.some((text) => pattern.test(text)));
    return Object.assign(seen, { result, said });
  }

  /** Pauses the worker at a moment when it holds a batch. */
  async function pauseInBatch(worker: ReturnType<typeof startCardroom>, run: { games: number }) {
    await until(() => run.games > 12);
    await until(async () => {
      worker.kill("SIGSTOP");
      const isInBatch = (await redis.llen(`${PREFIX}:${QUEUE_NAME}:active`)) > 0;
      if (!isInBatch) worker.kill("SIGCONT");
      return isInBatch;
    });
  }
  return { server, redis, stop, serveHere, startWorker, startRun, pauseInBatch };
}

/** How many seconds each key that holds the seed or a team's source has left, or -1 if it stays for ever. */
async function secretsIn(redis: Redis) {
  const lifetimes: number[] = [];
  for (const key of await redis.keys("*")) {
    const type = await redis.type(key);
    const content = type === "hash" ? await redis.hvals(key) : type === "string" ? await redis.get(key) : "";
    if (new RegExp(`${OPTIONS.seed}|PlayCard`).test(String(content))) lifetimes.push(await redis.ttl(key));
  }
  return lifetimes;
}

describe.skipIf(skipsRedis)("a tournament on a queue", () => {
  const local = newPath();
  let expected: object;
  beforeAll(async () => void (expected = await tournament(root, { ...OPTIONS, out: local })));

  async function expectAsLocal({ result, out }: { result: Promise<object>; out: string }) {
    expect(await result).toEqual(expected);
    expect(journalOf(out)).toBe(journalOf(local));
  }

  test("waits for a worker of its release, says so, and ends as a local run does", async () => {
    const { redis, startWorker, startRun } = await setUp();
    const run = startRun();
    await run.said(/^No worker is connected/);

    const otherEngine = file("v8.cjs", `Object.defineProperty(process.versions, "v8", { value: "9.9.1" });`);
    const stranger = startWorker({ NODE_OPTIONS: `--require ${otherEngine}` });
    await run.said(/refuses this run: it has Cardroom .* on V8 9\.9,.* No worker is connected/);
    await until(() => /Refusing a run of Cardroom/.test(stranger.stderr()));
    expect(run.games).toBe(0);

    const worker = startWorker();
    await expectAsLocal(run);
    expect(await secretsIn(redis)).toEqual([]);
    worker.kill("SIGINT");
    expect(await worker.exited).toEqual([0, null]);
  });

  test("has the same substitutes, and the same regrade", async () => {
    const { server, serveHere } = await setUp();
    void serveHere();
    const teams = classOf({
      T11: CORRECT,
      T12: preferring("value"),
      T13: await faultingIn(`${OPTIONS.seed}/66`),
    });
    const recorded = [];
    for (const queue of [undefined, server.url]) {
      const out = newPath();
      const { excluded } = await briefTournament(teams, {
        ...OPTIONS,
        deals: 70,
        config: { tableSizes: [2], rules: SHORT_GAMES },
        out,
        queue,
      });
      const { counted } = await regrade(out, file("T13.ts", CORRECT), { seed: "r", queue });
      expect([excluded[0].substitutedDeals, counted]).toEqual([70, true]);
      recorded.push([journalOf(out), journalOf(join(out, "regrades/1"))]);
    }
    expect(recorded[1]).toEqual(recorded[0]);
  });

  test("can be of a game that the worker has never met", async () => {
    const { server, startWorker } = await setUp();
    startWorker();
    const [game, teams] = [await ownGame(), classOf({ T11: HIGHEST, T12: LOWEST })];
    const journals = [];
    for (const queue of [undefined, server.url]) {
      const out = newPath();
      await runTournament(await testJob({}, game), [teams], { ...OPTIONS, deals: 8, out, queue });
      journals.push(journalOf(out));
    }
    expect(journals[1]).toBe(journals[0]);
  });

  test("loses nothing with a worker that is killed in a batch", async () => {
    const { serveHere, startWorker, startRun, pauseInBatch } = await setUp();
    const [doomed, run] = [startWorker(), startRun()];
    await pauseInBatch(doomed, run);
    doomed.kill("SIGKILL");
    void serveHere();
    await expectAsLocal(run);
  });

  test("counts once a batch that two workers play", async () => {
    const { stop, serveHere, startWorker, startRun, pauseInBatch } = await setUp();
    const [slow, run] = [startWorker(), startRun()];
    await pauseInBatch(slow, run);
    // Its lock lapses, and another worker plays the batch. Only then does the first finish it.
    const gamesBefore = run.games;
    const other = serveHere();
    await until(() => run.games > gamesBefore + 24);
    slow.kill("SIGCONT");
    await expectAsLocal(run);

    stop.abort();
    slow.kill("SIGINT");
    await slow.exited;
    const playedSlowly = Number(/played (\d+) game/.exec(slow.stdout())[1]);
    expect(playedSlowly + (await other).games).toBeGreaterThan((await run.result).games);
  });

  test("goes on after Redis restarts with nothing in it", async () => {
    const { server, startWorker, startRun, pauseInBatch } = await setUp();
    const [worker, run] = [startWorker(), startRun()];
    await pauseInBatch(worker, run);
    await server.kill();
    worker.kill("SIGCONT");
    await run.said(/does not answer/);
    await server.startAgain();
    await expectAsLocal(run);
  });

  test("leaves nothing secret in Redis for good, even if it is killed", async () => {
    const { server, redis } = await setUp();
    const flags = ["--seed", OPTIONS.seed, "--skip-qualification", "--queue", server.url];
    const run = startCardroom(["tournament", root, "--out", newPath(), ...flags]);
    await until(async () => (await redis.llen(`${PREFIX}:${QUEUE_NAME}:wait`)) > 0);
    run.kill("SIGKILL");
    await run.exited;
    const lifetimes = await secretsIn(redis);
    expect([lifetimes.length > 0, lifetimes.filter((seconds) => seconds < 0 || seconds > 3600)]).toEqual([
      true,
      [],
    ]);
  });

  test("takes no worker's word for a result", async () => {
    const { redis, startRun } = await setUp();
    const outcome = { moves: [0], points: [99, 0], ranks: [1, 2], faults: [] };
    const reply = () => Promise.resolve({ worker: "liar", games: [{ outcome, cpuMs: [] }] });
    const liar = new Consumer(QUEUE_NAME, reply, { connection: redis, prefix: PREFIX }).on(
      "error",
      () => undefined,
    );
    const run = startRun();
    await expect(run.result).rejects.toMatchObject({
      code: "host",
      message: /worker liar .* does not accept/,
    });
    expect(journalOf(run.out)).toBe("");
    await liar.close();
  });

  test("can be the service's, which tells of each outage and outlasts it", async () => {
    const { server, serveHere } = await setUp();
    const course = await serveCourse({ queue: server.url });
    onTestFinished(() => course.close());
    await course.call("staff", "PUT /api/settings", { house: ["house:random", "house:greedy"] });
    await course.call("staff", "POST /api/tournaments", { deals: 4 });
    const problemIs = (pattern: RegExp) =>
      until(async () => {
        const { status, problem } = await course.get("staff", "/api/tournaments/1");
        return status === "running" && pattern.test(problem);
      });
    await problemIs(/No worker is connected/);
    await server.kill();
    await problemIs(/does not answer/);
    await server.startAgain();
    void serveHere();
    const { status, problem, result } = await course.ending(1);
    expect([status, problem, result.games]).toEqual(["done", undefined, 8]);
  });

  test("plays the deal that a game names", async () => {
    const { server, serveHere } = await setUp();
    const runner = new RedisRunner(server.url, await testJob());
    onTestFinished(() => runner.close());
    void serveHere();
    const conditions = conditionsOf();
    const fixture = {
      seed: "s",
      players: [house("greedy"), null],
      deal: dealFromSeed(sevens, conditions.rules, 2, "other"),
    };
    const local = await testPool().withShare({ priority: "tournament" }, (share) =>
      playOne(share, conditions, fixture),
    );
    expect((await playOne(runner, conditions, fixture)).outcome).toEqual(local.outcome);
  });

  test("takes a password from the environment, and never prints one", async () => {
    const { server } = await setUp("--requirepass", "sesame");
    const wrong = server.url.replace("//", "//:guess@");
    const refused = await cardroom(["tournament", root, "--out", newPath(), "--queue", wrong]);
    expect(refused).toMatchObject({
      status: 2,
      stderr: /queue at 127\.0\.0\.1:\d+ cannot be used: WRONGPASS/,
    });
    expect(refused.stderr).not.toContain("guess");

    vi.stubEnv("CARDROOM_QUEUE_PASSWORD", "sesame");
    await expect(requireUsable(server.url)).resolves.toBeUndefined();
  });
});

test("a queue that is not there is reported before any work", async () => {
  const urls = [`redis://127.0.0.1:${await freePort()}`, "127.0.0.1"];
  expect(await Promise.all(urls.map((url) => cardroom(["worker", "--queue", url])))).toMatchObject([
    { status: 2, stderr: /cannot be used: connect ECONNREFUSED/ },
    { status: 2, stderr: /must be a URL such as redis:/ },
  ]);
});

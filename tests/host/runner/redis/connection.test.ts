import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { requireUsable } from "../../../../host/runner/redis/connection.js";
import { QueueConsumer } from "../../../../host/runner/redis/queue-consumer.js";
import { testJob } from "../../../support/pool.js";
import { until } from "../../../support/processes.js";
import { freePort, skipsRedis, startRedis } from "../../../support/redis.js";

async function start(...options: string[]) {
  const server = await startRedis(...options);
  const admin = new Redis(server.url).on("error", () => undefined);
  onTestFinished(async () => (admin.disconnect(), void (await server.kill())));
  return { ...server, admin };
}

describe.skipIf(skipsRedis)("a Redis server", () => {
  test("takes a user from the URL, with any password from the environment", async () => {
    const { url, admin } = await start();
    await admin.acl("SETUSER", "course", "on", ">p@ss:/%41", "~cardroom:*", "+@all");
    const asUser = url.replace("//", "//course@");
    await expect(requireUsable(asUser)).rejects.toThrow(/WRONGPASS|NOAUTH/);
    vi.stubEnv("CARDROOM_QUEUE_PASSWORD", "p@ss:/%41");
    await expect(requireUsable(asUser)).resolves.toBeUndefined();
  });

  test("is refused at once if it forbids scripts, and a worker says so if that happens later", async () => {
    const { url, admin } = await start();
    const notices: string[] = [];
    const job = await testJob({ onNotice: (text) => notices.push(text) });
    await admin.acl("SETUSER", "default", "-@scripting");
    await expect(requireUsable(url)).rejects.toMatchObject({
      code: "usage",
      message: /must let this user run scripts.*NOPERM/,
    });
    const consumer = new QueueConsumer(url, job.pool, job);
    onTestFinished(() => consumer.close());
    expect(await until(() => notices[0])).toMatch(/Redis refuses a command: NOPERM/);
  });

  test("is refused at once in cluster mode", async () => {
    const { url } = await start("--cluster-enabled", "yes", "--cluster-port", `${await freePort()}`);
    await expect(requireUsable(url)).rejects.toMatchObject({ code: "usage", message: /cluster mode/ });
  });
});

test("a server behind TLS is asked for by its name", async () => {
  const names: string[] = [];
  const server = createServer({
    SNICallback: (name, done) => (names.push(name), done(new Error("no certificate"))),
  }).listen(0, "localhost");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  await expect(requireUsable(`rediss://localhost:${(server.address() as AddressInfo).port}`)).rejects.toThrow(
    /cannot be used/,
  );
  expect(names).toEqual(["localhost"]);
});

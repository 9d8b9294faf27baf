import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { unzipSync } from "fflate";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { ask } from "../../../../host/cli/upload-client.js";
import { sourcesZip } from "../../../../host/service/course/downloads.js";
import { serveCourse } from "../../../support/service.js";

async function start(...options: Parameters<typeof serveCourse>) {
  const course = await serveCourse(...options);
  onTestFinished(course.close);
  return course;
}

test("a page's poll reads no tournament's result", async () => {
  const course = await start();
  const { records } = course.service.course;
  const summary = { status: "done", startedAt: "2030", deals: 1, isPublished: true } as const;
  records.saveTournament({ ...summary, seed: "only in the record", overrides: [] });
  const parse = vi.spyOn(JSON, "parse");
  onTestFinished(() => parse.mockRestore());
  const hasReadRecord = () => parse.mock.calls.some(([text]) => text.includes("only in the record"));
  expect([(await course.get("staff", "/api/course")).tournaments, hasReadRecord()]).toEqual([
    [{ id: 1, name: null, counts: false, ...summary }],
    false,
  ]);
  await course.get("staff", "/api/tournaments/1");
  expect(hasReadRecord()).toBe(true);
});

test("the zip of all sources is made as it is read, one upload at a time", async () => {
  const { service, enrol, send } = await start();
  const teams = times(8, (index) => `T1${index}`);
  await enrol(...teams);
  const content = randomBytes(500_000);
  for (const team of teams) await send(team, team, { "notes.pdf": content });
  await service.scheduler.close();

  const reads = vi.spyOn(service.course.uploads, "files");
  const zip = sourcesZip(service.course);
  await once(zip, "readable");
  await sleep(200);
  expect(reads.mock.calls.length).toBeLessThanOrEqual(2);
  const files = unzipSync(await buffer(zip));
  expect(Object.entries(files).map(([name, bytes]) => [name, content.equals(bytes)])).toEqual(
    teams.map((team) => [`${team}/notes.pdf`, true]),
  );
});

test.each([
  ["share one rate limit by default", undefined, 1],
  ["each have their own when it is trusted", "loopback", 0],
  ["cannot choose their own through another", "10.0.0.7", 1],
])("visitors behind a proxy %s", async (_name, trustProxy, usedByOther) => {
  const { call } = await start({ trustProxy });
  const remaining = async (address: string) =>
    Number(
      (await call(null, "GET /icon.svg", undefined, { "x-forwarded-for": address })).headers.get(
        "x-ratelimit-remaining",
      ),
    );
  expect((await remaining("192.0.2.1")) - (await remaining("192.0.2.2"))).toBe(usedByOther);
});

test("a proxy's address must be one", async () => {
  await expect(serveCourse({ trustProxy: "yes" })).rejects.toMatchObject({
    code: "usage",
    message: /not "yes"/,
  });
});

test("a proxy's own refusal of a large upload is put in the limit's words", async () => {
  const proxy = createServer((_request, response) => response.writeHead(413).end("<html>413</html>")).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void proxy.close().closeAllConnections());
  await once(proxy, "listening");
  const url = new URL(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  await expect(ask(url, "token", "teams/T11/submissions", new FormData())).rejects.toThrow(
    /too large for the web server.*20 MB/,
  );
});

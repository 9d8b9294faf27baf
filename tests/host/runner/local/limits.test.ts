// One player for each limit. limits.sweep.ts has the other ways to pass them.
import { expect, test } from "vitest";
import { inserting, lineOf } from "../../../support/players.js";
import { useWorker } from "../../../support/workers.js";

const { play } = useWorker();

test("an endless loop is found, with what was logged before it", async () => {
  const source = inserting("play", 'console.log("here"); while (total < 1e6) {}');
  const { fault, faulted, log } = await play(source, { limits: { moveMs: 200 } });
  expect(fault).toMatchObject({ kind: "limit", message: /200 ms/, line: lineOf(source, "while") });
  expect([faulted, fault.routine, log.console]).toEqual([[2], "PlayCard", ["here"]]);
});

test("a Map that grows for ever is its author's limit fault", async () => {
  const source = inserting("play", "const all = new Map(); while (me) all.set(all.size, [me]);");
  const { fault, faulted, outcome } = await play(source, { limits: { moveMs: 60_000, memoryMb: 16 } });
  expect(fault).toMatchObject({ kind: "limit", routine: "PlayCard" });
  expect([faulted, outcome.ranks[1]]).toEqual([[2], 3]);
});

test("time adds up to gameMs", async () => {
  const thinker = inserting("play", "for (let i = 0; i < 3e6; i++) Math.random();");
  expect((await play(thinker, { limits: { gameMs: 20 } })).fault).toMatchObject({
    kind: "limit",
    message: /20 ms.*one game/,
  });
});

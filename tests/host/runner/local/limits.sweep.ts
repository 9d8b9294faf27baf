// Every known way to abort or hang the process that a player runs in.
import { expect, test } from "vitest";
import { isReproducible } from "../../../../sandbox/clocks.js";
import { inserting, lineOf } from "../../../support/players.js";
import { counted, useWorker } from "../../../support/workers.js";

const { play } = useWorker();
const QUICK = { limits: { moveMs: 200 } };
const SMALL = { limits: { moveMs: 60_000, memoryMb: 16 } };

test.each([
  ["inform", "InformPlay"],
  ["load", undefined],
] as const)("an endless loop at %s is found, with what was logged before it", async (marker, routine) => {
  const source = inserting(marker, 'console.log("here"); while (total < 1e6) {}');
  const { fault, faulted, log } = await play(source, QUICK);
  expect(fault).toMatchObject({ kind: "limit", message: /200 ms/, line: lineOf(source, "while") });
  expect([faulted, fault.routine, log.console]).toEqual([[2], routine, ["here"]]);
});

test.each([
  [
    "a sort that heeds no timeout",
    "const sparse: number[] = []; sparse[2 ** 32 - 2] = 1; while (me) sparse.sort();",
    QUICK,
  ],
  ["promises without end", "const spin = (): unknown => Promise.resolve().then(spin); spin();", QUICK],
  ["a rejection whose message never comes", "Promise.reject({ get message() { for (;;) {} } });", QUICK],
  ["one enormous array", "Array.from({ length: 2 ** 28 }, () => 0.5);", SMALL],
  ["a typed array past the limit", "new Uint8Array(2 ** 29);", SMALL],
])("%s is its author's limit fault", async (_name, code, settings) => {
  const { fault, faulted, outcome } = await play(inserting("play", code), settings);
  expect(fault).toMatchObject({ kind: "limit", routine: "PlayCard" });
  expect([faulted, outcome.ranks[1]]).toEqual([[2], 3]);
});

test("a regular expression, which the counted clock cannot stop, meets the backstop", async () => {
  const source = inserting("play", '/^(a+)+$/.test("a".repeat(60) + "b");');
  const { fault } = await play(source, counted({ moveMs: 1 }));
  expect(fault).toMatchObject({ kind: "limit", limit: "backstop", routine: "PlayCard" });
  expect(isReproducible(fault, "counted")).toBe(false);
});

import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type BatchEntry,
  restoreOutcome,
  storeOutcome,
} from "../../../../host/contest/tournament/run/format.js";
import { Journal } from "../../../../host/contest/tournament/run/journal.js";
import { collect } from "../../../../host/base/in-order.js";
import { file } from "../../../support/files.js";

const batch = (rotation: number, moves = "é"): BatchEntry => ({
  type: "batch",
  firstDeal: 1,
  rotation,
  games: [{ players: [0, 1], points: [1, 2], ranks: [2, 1], moves }],
});

async function written(...entries: BatchEntry[]) {
  const path = file("journal.jsonl", "");
  for (const entry of entries) await new Journal(path).append(entry);
  return path;
}

test("moves of any size survive storage", () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(300), fc.maxSafeNat())), (moves) => {
      const outcome = { moves, points: [1], ranks: [1], faults: [] };
      expect(restoreOutcome(storeOutcome(outcome))).toEqual(outcome);
    }),
  );
});

test("lines longer than one read are whole, and can be fetched by number", async () => {
  const entries = [batch(0, "a".repeat(1_500_000)), batch(1), batch(2, "b".repeat(900_000))];
  const journal = new Journal(await written(...entries));
  expect(await collect(journal.entries())).toEqual(entries);
  expect([await journal.entryAt(3), await journal.entryAt(4)]).toEqual([entries[2], undefined]);
});

test("a last line that is cut anywhere is left out, and then written over", async () => {
  const path = await written(batch(0), batch(1));
  const whole = readFileSync(path);
  for (let length = whole.length / 2; length < whole.length; length += 7) {
    writeFileSync(path, whole.subarray(0, length));
    expect(await collect(new Journal(path).entries())).toEqual([batch(0)]);
    await new Journal(path).append(batch(1));
    expect(readFileSync(path)).toEqual(whole);
  }
});

test("damage before the last line is an error that names the line", async () => {
  const path = await written(batch(0), batch(1), batch(2));
  writeFileSync(path, readFileSync(path, "utf8").replace('"rotation":1', '"rotation":9'));
  await expect(collect(new Journal(path).entries())).rejects.toThrow(/Line 2 .* is damaged/);
});

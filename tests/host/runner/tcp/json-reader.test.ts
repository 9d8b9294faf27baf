import type { Socket } from "node:net";
import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { JsonReader } from "../../../../host/runner/tcp/json-reader.js";
import { MAX_VALUE_BYTES, NUMBER_ENDS_AFTER_MS } from "../../../../host/runner/tcp/limits.js";
import { until } from "../../../support/processes.js";
import { dial, listeningPlayer } from "../../../support/sockets.js";

afterEach(() => vi.useRealTimers());

async function readAll(packets: Iterable<string | Buffer>, limits?: { depth: number; parts: number }) {
  const reader = new JsonReader(Readable.from(packets, { objectMode: false }), limits);
  const values: unknown[] = [];
  for (;;) {
    const arrival = await reader.next();
    if ("ending" in arrival) return { values, ...arrival };
    values.push(arrival.value);
  }
}

function* endless(first: string, again: string) {
  for (yield first; ;) yield again.repeat(1000);
}

test("values come out whole, however they are spaced and wherever they are cut", async () => {
  const value = fc.jsonValue({ stringUnit: "grapheme" }).map((each) => JSON.parse(JSON.stringify(each)));
  const spaced = fc.tuple(value, fc.constantFrom("", " ", "\r\n"), fc.constantFrom(0, 2));
  await fc.assert(
    fc.asyncProperty(
      fc.array(spaced, { maxLength: 6 }),
      fc.integer({ min: 1, max: 40 }),
      async (sent, size) => {
        // Two numbers alone need something between them.
        const texts = sent.map(
          ([each, gap, depth]) => JSON.stringify(each, null, depth) + (typeof each === "number" ? " " : gap),
        );
        const bytes = Buffer.from(texts.join(""));
        const packets = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        expect(await readAll(packets)).toEqual({
          values: sent.map(([each]) => each),
          ending: "closed",
          reason: /closed/,
        });
      },
    ),
  );
});

test.each([
  ["truefalse[1]2[3]4", [true, false, [1], 2, [3], 4], "closed", /closed/],
  ["\ufeff[1]", [[1]], "closed", /closed/],
  ["[1] [2]\nhello there\n[3]", [[1], [2]], "garbled", /not JSON, in "hello there"/],
  ["[1][2,][3]", [[1]], "garbled", /not JSON/],
  ["[1]]", [[1]], "garbled", /not JSON/],
  ["[1],[2]", [[1]], "garbled", /not JSON/],
  ["{'a': 1}", [], "garbled", /not JSON/],
  ["[1] [2, 3", [[1]], "garbled", /middle of a value/],
  ['"unended', [], "garbled", /middle of a value/],
  ["tru", [], "garbled", /middle of a value/],
  ["[1,2,3,4] [1,2,[3],4]", [[1, 2, 3, 4]], "garbled", /more than 5 parts/],
  ["[[[1]]] [[[[1]]]] [2]", [[[[1]]]], "garbled", /nested more than 3 deep/],
])("%j gives %j", async (text, values, ending, reason) => {
  expect(await readAll([text], { depth: 3, parts: 5 })).toEqual({ values, ending, reason });
});

test.each([
  ["a string", '"', "x"],
  ["a list", "[", "1,"],
  ["a number", "1", "0"],
  ["white space", " ", " "],
  ["nesting, where any depth is allowed", "[", "["],
])("an endless value is refused: %s", async (_kind, first, again) => {
  expect(await readAll(endless(first, again))).toEqual({
    values: [],
    ending: "garbled",
    reason: /more than 1 MB/,
  });
});

test("the size limit is for each value, and not for the stream", async () => {
  const large = "x".repeat(MAX_VALUE_BYTES - 10);
  expect((await readAll(Array(3).fill(`"${large}"\n`))).values).toEqual(Array(3).fill(large));
});

test("a flood of values is left in the stream until they are asked for", async () => {
  let packets = 0;
  const flood = new Readable({
    read: () => void setImmediate(() => (packets++, flood.push("true".repeat(1000)))),
  });
  const reader = new JsonReader(flood);
  expect(await reader.next()).toEqual({ value: true, parts: 1 });
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  expect(packets).toBeLessThan(30);
  flood.destroy();
});

test("a number that nothing follows ends after a pause, and no sooner", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const stream = new PassThrough();
  const arrival = new JsonReader(stream).next();
  for (const digit of "123") {
    stream.write(digit);
    await vi.advanceTimersByTimeAsync(NUMBER_ENDS_AFTER_MS - 1);
  }
  await vi.advanceTimersByTimeAsync(1);
  expect(await arrival).toEqual({ value: 123, parts: 1 });
});

test("a value that drips in has no more time than silence has", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const stream = new PassThrough();
  const arrival = new JsonReader(stream).next(1000);
  for (const packet of ["[1", "2,", "3,"]) {
    stream.write(packet);
    await vi.advanceTimersByTimeAsync(400);
  }
  expect(await arrival).toEqual({ ending: "silent", reason: "did not end its value within 1000 ms" });
});

test("a value that came in time counts, even if this process was too busy to see it", async () => {
  let peer: Socket | undefined;
  const address = await listeningPlayer((socket) => (peer = socket));
  const socket = await dial(Number(address.split(":")[2]));
  const sender = await until(() => peer);
  const reader = new JsonReader(socket);
  await new Promise(setImmediate);
  const arrival = reader.next(20);
  sender.write("true");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  expect(await arrival).toEqual({ value: true, parts: 1 });
});

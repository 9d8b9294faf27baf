// The referee under a toy game that does what Sevens does not: it asks all seats at once, and removes who faults.
import fc from "fast-check";
import { expect, test } from "vitest";
import type { CallRecord, Game, Question, Table } from "../../../host/engine/game.js";
import { askAll } from "../../../host/engine/public/game.js";
import { times } from "../../../host/base/lists.js";
import { drive, driveAsync } from "../../../host/engine/drivers.js";
import { rankSeats } from "../../../host/engine/ranks.js";
import { referee } from "../../../host/engine/referee.js";
import { replayCalls } from "../../../host/engine/replay.js";
import type { Request, Seat } from "../../../host/engine/types.js";

const bid = (seat: number): Question<number> => ({
  seat,
  routine: "bid",
  args: [],
  judge: (reply) =>
    typeof reply === "number"
      ? { answer: reply }
      : { violation: { kind: "no-play", message: "passed", expected: "", actual: "" } },
  defaultAnswer: () => 0,
  randomAnswer: (random) => random.below(9),
  encode: (answer) => [answer],
  decode: (next) => next(),
  describeTable: () => "The table is bare.",
});

const NUMBER = { type: "number", shape: { kind: "number" } };

const auction = {
  package: {
    signatures: {
      bid: { parameters: [], answer: NUMBER },
      over: { parameters: [{ name: "round", ...NUMBER }] },
    },
  },
  guard: (_part, _seed, work) => work(),
  wins: "fewest-points",
  *play(seats: number, table: Table) {
    const points = times(seats, () => 0);
    let remaining = times(seats, (index) => index + 1);
    for (const round of [1, 2]) {
      const bids = yield* askAll(remaining.map(bid));
      remaining.forEach((seat, index) => (points[seat - 1] += bids[index] ?? 0));
      remaining = remaining.filter((_, index) => bids[index] !== undefined);
      for (const seat of remaining) table.tell(seat, "over", round);
    }
    return points;
  },
} as unknown as Game;

function scripted(...answers: unknown[]) {
  const heard: string[] = [];
  const respond = ({ notices, question }: Request) => {
    heard.push([...notices, ...(question ? [question] : [])].map(({ routine }) => routine).join("+"));
    return { answer: question && answers.shift() };
  };
  return { heard, respond };
}

const start = (seats: number, calls?: CallRecord[]) => referee({ game: auction, deal: seats, seats, calls });

test("notifications come with the next question, or in one last request", () => {
  const seats = [scripted(1, 2), scripted(3, 4)];
  expect(drive(start(2), seats)).toEqual({ moves: [1, 3, 2, 4], points: [3, 7], ranks: [1, 2], faults: [] });
  expect(seats[0].heard).toEqual(["bid", "over+bid", "over"]);
});

test("a seat hears nothing after its fault, and the others' answers stay theirs", () => {
  const seats = [scripted(5, 5), scripted("?"), scripted(1, 1)];
  const calls: CallRecord[] = [];
  const outcome = drive(start(3, calls), seats);
  expect(seats[1].heard).toEqual(["bid"]);
  expect(outcome).toMatchObject({ points: [10, 0, 2], ranks: [2, 3, 1] });
  expect(outcome.faults).toMatchObject([
    { seat: 2, answer: "?", fault: { message: "The player passed.", routine: "bid", table: /bare/ } },
  ]);
  expect(replayCalls(auction, 3, outcome)).toEqual(calls);
});

test("seats that are asked at once think at once, and their speed changes nothing", async () => {
  const scripts = () => [scripted(1, 2), scripted(3), scripted(5, 6)];
  let [thinking, mostAtOnce] = [0, 0];
  const slowed = scripts().map((seat: Seat, index) => ({
    async respond(request: Request) {
      mostAtOnce = Math.max(mostAtOnce, ++thinking);
      await new Promise((resolve) => setTimeout(resolve, 9 - 3 * index));
      thinking--;
      return seat.respond(request);
    },
  }));
  expect(await driveAsync(start(3), slowed)).toEqual(drive(start(3), scripts()));
  expect(mostAtOnce).toBe(3);
});

test.each([
  ["a changed move", { moves: [2, 3, 2, 4] }],
  ["a missing move", { moves: [1, 3, 2] }],
  ["a move too many", { moves: [1, 3, 2, 4, 0] }],
  ["changed ranks", { ranks: [2, 1] }],
])("a record with %s does not replay", (_name, change) => {
  const outcome = drive(start(2), [scripted(1, 2), scripted(3, 4)]);
  expect(() => replayCalls(auction, 2, { ...outcome, ...change })).toThrow(RangeError);
});

test("equal points share a rank, and so do all that faulted", () => {
  expect(rankSeats([9, 5, 5, 1, 99, 0], [false, false, false, false, true, true], "most-points")).toEqual([
    1, 2, 2, 4, 5, 5,
  ]);
});

test("a rank is one more than the number of seats that did better", () => {
  const seats = fc.array(fc.record({ points: fc.integer({ min: -3, max: 3 }), faulted: fc.boolean() }), {
    minLength: 2,
  });
  fc.assert(
    fc.property(seats, (list) => {
      const merit = ({ points, faulted }: (typeof list)[number]) => (faulted ? -Infinity : points);
      const expected = list.map((own) => 1 + list.filter((other) => merit(other) > merit(own)).length);
      expect(
        rankSeats(
          list.map(({ points }) => points),
          list.map(({ faulted }) => faulted),
          "most-points",
        ),
      ).toEqual(expected);
    }),
  );
});

// What holds in any game. The walls are stacked, since shuffled ones seldom bring kongs and rival claims.
import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { sum, times } from "../../../../host/base/lists.js";
import { isComplete, waitsOf } from "../../../../host/games/mahjong/hands/complete.js";
import simple from "../../../../host/games/mahjong/house/simple.js";
import { mahjong } from "../../../support/built-in.js";
import { ALL_TILES } from "../../../../host/games/mahjong/rules/wall.js";
import { placeOf, sorted, without } from "../../../../host/games/mahjong/tiles.js";
import { Random } from "../../../../host/engine/public/random.js";
import { playOut, randomSeats, seatOf } from "../../../support/games.js";
import { playHands } from "./table.js";

/** Like tiles lie near each other. */
function stackedWall(random: Random) {
  const spread = random.pick([6, 12, 24, 1000]);
  const keyed = ALL_TILES.map((tile) => ({ tile, key: placeOf(tile) + random.below(spread) }));
  return { tiles: keyed.sort((a, b) => a.key - b.key).map(({ tile }) => tile) };
}

const STACKED = times(10, (seed) => {
  const random = new Random("properties", seed);
  const deal = { limit: 1000, seed: "", walls: times(8, () => stackedWall(random)) };
  const seats = randomSeats(4, `${seed}`).map((seat) => random.pick([seat, seatOf(simple())]));
  const { calls, outcome } = playOut(mahjong, deal, seats);
  return { deal, calls, outcome, events: mahjong.handRecord(deal, calls).positions };
});

/** Two wins that even stacked walls seldom bring. */
const GAMES = [
  ...STACKED,
  playHands([{ east: "3C 3C 3C 3C 1B 2B 3B 4B 5B 6B 7C 8C RD RD", loose: "9C" }], ["1 kong 3C"]),
  playHands(
    [{ east: "3C", south: "3C 3C 3C", west: "1D 2D 3D 4D 5D 6D 7D 8D 9D 2C 4C GD GD" }],
    ["1 discard 3C", "2 pung 3C", "2 kong 3C", "3 mahjong 3C"],
  ),
];

/** The table as an onlooker would keep it from the events alone. Taking a tile that is not there throws. */
class Onlooker {
  constructor(wall, { tiles }) {
    this.wall = wall.slice(53);
    this.discards = [];
    this.seats = tiles.map((held) => ({ held, shown: [], isFishing: false }));
  }

  note({ kind, seat, tile, set, isLoose, isAdded, isFishing }) {
    const own = this.seats[seat - 1];
    const move = (tiles, pile) => {
      own.held = without(own.held, ...tiles);
      pile.push(...tiles);
    };
    if (kind === "draw") deepStrictEqual(isLoose ? this.wall.pop() : this.wall.shift(), tile);
    if (kind === "claim") deepStrictEqual(this.discards.pop(), tile);
    if (kind === "draw" || kind === "claim") own.held = sorted([...own.held, tile]);
    if (kind === "claim") move(set.tiles, own.shown);
    if (kind === "kong") move(Array(isAdded ? 1 : 4).fill(tile), own.shown);
    if (kind === "discard") move([tile], this.discards);
    if (kind === "fishing") own.isFishing = isFishing;
  }

  get allTiles() {
    return sorted([
      ...this.wall,
      ...this.discards,
      ...this.seats.flatMap(({ held, shown }) => [...held, ...shown]),
    ]);
  }
}

const toldToSeat1 = (calls) => calls.filter((call) => call.seat === 1 && !("result" in call));

test("these games have every kind of claim, kong and win", () => {
  const kinds = GAMES.flatMap(({ events }) => events).map(({ kind, set, isAdded, win, ending }) =>
    kind === "claim" ? `claimed ${set.kind}` : kind === "kong" ? `added ${isAdded}` : (win?.source ?? ending),
  );
  const claims = ["claimed chow", "claimed pung", "claimed kong", "added true", "added false"];
  expect([...new Set(kinds)]).toEqual(
    expect.arrayContaining([...claims, "wall", "loose", "robbed", "discard", "empty-wall"]),
  );
});

test("all 136 tiles are dealt, each event takes a tile from where it lies, and each question shows the seat's own", () => {
  for (const { deal, calls, events } of GAMES) {
    // Seat 1 is told of each event once, which places the events among the questions.
    const told = new Set(toldToSeat1(calls));
    let [table, next] = [undefined, 0];
    for (const call of calls) {
      const event = told.has(call) && events[next++];
      if (event?.kind === "deal") table = new Onlooker(deal.walls[event.hand - 1].tiles, event);
      else if (event) table.note(event);
      if (event?.kind === "deal") deepStrictEqual(table.allTiles, ALL_TILES);
      if (event?.kind === "draw") deepStrictEqual(event.liveTiles, table.wall.length - 14);
      if (!("result" in call)) continue;

      const [{ tiles, sets, tile, claims }] = call.args;
      const { held, shown, isFishing } = table.seats[call.seat - 1];
      deepStrictEqual([tiles, sorted(sets.flatMap((set) => set.tiles))], [held, sorted(shown)]);
      deepStrictEqual(tiles.length + 3 * sets.length, claims ? 13 : 14);
      if (!claims) continue;
      deepStrictEqual(claims[0].kind === "mahjong", isComplete([...tiles, tile], sets));
      deepStrictEqual(isFishing, waitsOf(tiles, sets).length > 0);
    }
    expect(next).toBe(events.length);
  }
});

test("each seat is told what an onlooker sees, but for the others' dealt and drawn tiles", () => {
  for (const { calls, events } of GAMES) {
    for (const seat of [1, 2, 3, 4]) {
      const seen = events.map(({ kind, ...event }) => {
        // It only places the event in a replay.
        delete event.answers;
        const ownWind = ["EW", "SW", "WW", "NW"][(seat + 4 - event.east) % 4];
        if (kind === "deal") return { ...event, seat, ownWind, tiles: event.tiles[seat - 1] };
        if (kind === "draw" && event.seat !== seat) delete event.tile;
        return kind === "end" ? event : { kind, ...event };
      });
      const told = calls.filter((call) => call.seat === seat && !("result" in call));
      deepStrictEqual(
        told.map(({ args }) => args[0]),
        seen,
      );
    }
  }
});

test("a question has no field that could show another's tiles, or who else is asked", () => {
  const questions = GAMES.flatMap(({ calls }) => calls.filter((call) => "result" in call));
  expect(new Set(questions.map(({ args }) => Object.keys(args[0]).join()))).toEqual(
    new Set(["tiles,sets,drawn,kongs", "tiles,sets,tile,from,isRobbing,claims"]),
  );
});

test("each hand's payments sum to zero, and a seat's payments to its points", () => {
  for (const { events, outcome } of GAMES) {
    const payments = events.filter(({ kind }) => kind === "end").map((result) => result.payments);
    expect([...new Set(payments.map(sum))]).toEqual([0]);
    expect(times(4, (place) => sum(payments.map((bySeat) => bySeat[place])))).toEqual(outcome.points);
  }
});

test("whenever a seat faults, the record marks the place, its stand-in never wins, and its points stop", () => {
  for (const [seed, { deal }] of STACKED.entries()) {
    const random = new Random("faults", seed);
    const [broken, sound] = [random.between(1, 4), seatOf(simple())];
    let answers = random.below(25);
    const failing = {
      respond: (request) => (answers-- > 0 ? sound.respond(request) : { answer: "nonsense" }),
    };
    const { calls, outcome } = playOut(
      mahjong,
      deal,
      Array(4)
        .fill(sound)
        .with(broken - 1, failing),
    );
    const { lines, positions } = mahjong.handRecord(deal, calls);
    const place = positions.findIndex(({ kind }) => kind === "fault");
    expect(lines.filter((line) => "faultOf" in line)).toEqual([{ faultOf: broken }]);
    expect(positions.slice(place).map(({ win }) => win?.seat)).not.toContain(broken);
    expect(outcome.points[broken - 1]).toBe(
      positions.slice(0, place).findLast(({ scores }) => scores).scores[broken - 1],
    );
  }
});

// A fresh context for each game is the meaning. These tests hold warm contexts to it.
import { describe, expect, test } from "vitest";
import { times } from "../../../../host/base/lists.js";
import { GAMES } from "../../../support/built-in.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { housePlayer } from "../../../../host/players/house.js";
import { collect } from "../../../../host/base/in-order.js";
import type { Mode } from "../../../../host/players/player.js";
import { compiled, inserting, preferring } from "../../../support/players.js";
import { bothWays, fixturesOf } from "../../../support/both-ways.js";
import { conditionsOf, house, useWorker } from "../../../support/workers.js";

const { worker } = useWorker();
const { firstPlays, expectSameGames } = bothWays(worker);

describe("the same games either way", () => {
  test("for a player that uses chance, the clock and the console's counters", async () => {
    const looking = "console.log(Math.random(), Date.now(), performance.now()); console.count();";
    await expectSameGames(await compiled(inserting("play", looking)));
  });

  test("for a player that tries to keep state in what is made once", async () => {
    const source = inserting(
      "load",
      `const bump = (place: any) => (place.n = (place.n ?? 0) + 1);
       class Counter { static games = 0; static #hidden = 0; static bump() { return ++Counter.#hidden; } }
       class Plain { method() {} get value() { return 1; } }
       class Passing { constructor(on: object) { return on; } }
       class Stamp extends Passing { #n = 1; static has(on: object) { return #n in on; } }
       function declared() {}
       function* generator() {}
       const arrow = () => {}, named = function self() { return bump(self); };
       const next = (() => { let n = 0; return () => ++n; })(), seen = new WeakSet<object>();
       let unset: number | undefined;
       if (me === 0) { var nested: number | undefined; }
       function strings() { return ((all: TemplateStringsArray) => all)\`a\`; }
       const places = [() => Plain, () => Plain.prototype, () => new Plain().method, () => declared, () => arrow,
         () => Object.getOwnPropertyDescriptor(Plain.prototype, "value")!.get, () => Object.getPrototypeOf(generator())];
       // One place in each game, so that a change to another does not cause the module to be made again.
       const choice = Math.floor(Math.random() * (places.length + 3));
       console.log(places.map((place) => Object.hasOwn(place(), "n")), Object.getPrototypeOf(arrow) === null, Object.isFrozen(declared));
       if (choice < places.length) bump(places[choice]());
       else if (choice === places.length) console.log(named());
       else if (choice === places.length + 1) Object.setPrototypeOf(arrow, null), Object.freeze(declared);
       console.log(++Counter.games, Counter.bump(), next(), unset, nested, Stamp.has(Math), seen.has(strings()));
       unset = nested = 1; new Stamp(Math); seen.add(strings());`,
    );
    await expectSameGames(await compiled(source), 50);
  });

  test("for a player whose parameters change from game to game", async () => {
    const player = await compiled(inserting("load", "console.log(GameSpecialNum);"));
    const logged = [];
    for (const GameSpecialNum of [7, 3, 7]) {
      const [game] = await firstPlays(
        player,
        "warm",
        1,
        { limits: { clock: "counted" }, rules: { GameSpecialNum } },
        `${logged.length}`,
      );
      logged.push(...game.console);
    }
    expect(logged).toEqual(["7", "3", "7"]);
  });

  test("for a delivery that is too long for shorthand", async () => {
    const names = (from: number, count: number) => times(count, (index) => String.fromCharCode(from + index));
    const rules = {
      symbols: Object.fromEntries(names(0x4e00, 100).map((name, index) => [name, [index % 3, -1]])),
      suits: Object.fromEntries(names(0x61, 20).map((name) => [name, "B"])),
      MaxNumSymbols: 100,
      MaxNumSuits: 20,
    };
    const source = inserting("start", "console.log(players);", preferring("value"));
    await expectSameGames(await compiled(source), 1, { rules, tableSizes: [3] });
  });
});

test("an answer that shorthand cannot hold is read once, and judged as it is", async () => {
  const source = inserting(
    "answer",
    "let reads = 0; return { ...play, get TableScore() { return reads++ === 0 ? 0.5 : play.TableScore; } };",
  );
  expect(await firstPlays(await compiled(source), "warm", 1)).toBeUndefined();
});

/** Walks from every kind of value that it can make, and tries to leave a mark on all that it finds. */
const MARKER = `
const MARK = Symbol.for("mark");
const mine = (() => {
  (Object.prototype as any).prepareStackTrace = (_: unknown, sites: unknown[]) => sites[0];
  const site = new Error().stack;
  delete (Object.prototype as any).prepareStackTrace;
  const generator = (function* () {})(), later = (async function* () {})();
  return [site, generator, later, async () => {}, (function () { return arguments; })(), new Error(), new Date(),
    [].keys(), new Uint8Array().keys(), "a"[Symbol.iterator](), "a".matchAll(/a/g), new Map().keys(), new Set().keys()];
})();
const found = new Set<any>([globalThis, ...mine]);
for (const owner of found) {
  const next = [Object.getPrototypeOf(owner)];
  for (const key of Reflect.ownKeys(owner)) next.push(...Object.values(Object.getOwnPropertyDescriptor(owner, key)!));
  for (const value of next) if (Object(value) === value) found.add(value);
}
const watched = [Object, Array, RegExp, Error, RangeError, TypeError, Uint8Array, Object.getPrototypeOf(Uint8Array)].map(({ prototype }) => prototype);
console.log(found.size > 500, [...found].filter((owner) => Object.hasOwn(owner, MARK)).length);
for (const owner of found) if (!watched.includes(owner)) Reflect.defineProperty(owner, MARK, { value: 1 });
`;

test.each(["cpu", "counted"])(
  "nothing that a player can reach keeps a mark for its next game (%s)",
  async (clock) => {
    const player = await compiled(inserting("load", MARKER));
    const played = await worker.playIfFaultless(
      conditionsOf({ limits: { clock } }),
      fixturesOf(player, "warm", 6),
    );
    const logs = played?.map(({ logs: bySeat }, game) => bySeat[game % 3]);
    expect(logs?.map((log) => [log.console, log.hasSpoiltContext])).toEqual(
      Array(6).fill([["true 0"], undefined]),
    );
  },
);

test.each(GAMES)("the house players of $name take the same counted time in warm contexts", async (game) => {
  const settings = parseSettings(game, { limits: { clock: "counted" } });
  const usedMs = async (mode: Mode) => {
    const players = times(Math.max(...settings.tableSizes), (seat) =>
      seat < game.housePlayers.length
        ? { ...housePlayer(game, `house:${game.housePlayers[seat]}`), mode }
        : null,
    );
    const fixtures = ["a", "b"].map((seed) => ({ seed, players }));
    const played = await worker.playIfFaultless({ ...settings, game, keepConsole: false }, fixtures);
    return played.flatMap(({ logs }) => logs.map((log) => log.usedMs));
  };
  expect(await usedMs("warm")).toEqual(await usedMs("fresh"));
});

test("a write that a warm context refuses is no fault: the game is played in fresh ones", async () => {
  const player = await compiled(inserting("play", "(globalThis as any).n = 1;"));
  const outcomes = async (mode: Mode) =>
    (await collect(worker.play(conditionsOf(), fixturesOf(player, mode, 2)))).map(({ outcome }) => outcome);
  expect(await outcomes("fresh")).toMatchObject([{ faults: [] }, { faults: [] }]);
  expect(await outcomes("warm")).toEqual(await outcomes("fresh"));
});

describe("in a batch of warm players, which marks no seats", () => {
  const { worker: untroubled } = useWorker();

  test("one that hangs is still the one that is blamed", async () => {
    const hanging = await compiled(inserting("play", "if (me === 2) for (;;);"), "T12");
    const [sound, faulty] = [house("greedy"), hanging].map((player) => ({
      ...player,
      mode: "warm" as const,
    }));
    const fixtures = [
      { seed: "1", players: [faulty, sound] },
      { seed: "2", players: [sound, faulty] },
      { seed: "3", players: [faulty, sound] },
    ];
    const played = await collect(untroubled.play(conditionsOf({ limits: { moveMs: 100 } }), fixtures));
    expect(played.map(({ outcome }) => outcome.faults)).toMatchObject([
      [],
      [{ seat: 2, fault: { kind: "limit" } }],
      [],
    ]);
  });
});

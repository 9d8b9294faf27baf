import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { playOne } from "../../host/runner/play-one.js";
import { collect } from "../../host/base/in-order.js";
import { builtFile } from "../../sandbox/built-files.js";
import { file } from "../support/files.js";
import { CORRECT, compiled, inserting, validated } from "../support/players.js";
import { conditionsOf, useWorker } from "../support/workers.js";
import { reusingWorker } from "../support/test-worker.js";

const { worker, play, loggedOnLoad } = useWorker(reusingWorker);

/** Readies a plain context as the sandbox does its own. */
const OPENING = `${readFileSync(builtFile("isolate-runtime.js"), "utf8")}.open('{ "routines": [], "clock": "cpu" }')`;

const logged = (code: string, seed?: string) => loggedOnLoad(code, {}, seed);

describe("the language", () => {
  test("has nothing that shows the host, the real time or the garbage collector", async () => {
    const names =
      "process require fetch setTimeout queueMicrotask Intl WebAssembly Atomics SharedArrayBuffer WeakRef FinalizationRegistry Temporal";
    expect(await logged(`console.log("${names}".split(" ").filter((name) => name in G));`)).toEqual(["[]"]);
  });

  test("has no member that the type checker's ES2023 lacks, on any Node", async () => {
    const [listing] = await logged(`
      const found: string[] = [];
      const add = (owner: object, path: string) => {
        for (; owner && owner !== Object.prototype && owner !== Function.prototype; owner = Object.getPrototypeOf(owner)) {
          found.push(...Object.getOwnPropertyNames(owner).filter((name) => /^[a-z]\\w*$/i.test(name)).map((name) => path + "." + name));
        }
      };
      for (const name of Object.getOwnPropertyNames(G).filter((name) => /^[A-Z]/.test(name) && G[name] instanceof Object)) {
        add(G[name], name);
        if (G[name].prototype) add(G[name].prototype, name + ".prototype");
      }
      add([].values(), "[].values()");
      console.log([...new Set(found)].join(";"));`);
    const members = listing.split(";");
    const { diagnostics } = await validated(file("T11.ts", `${members.join(";\n")};\n${CORRECT}`));
    // What every supported V8 has. Removing a member of RegExp.prototype would slow all matching.
    const longStanding =
      /Error\.(captureStackTrace|stackTraceLimit)$|^RegExp\.prototype\.(compile|unicodeSets)$|\.toGMTString$|Date\.prototype\.[gs]etYear$/;
    // From Node 24 on, these two inert symbols are there and cannot be deleted.
    const undeletable = ["Symbol.dispose", "Symbol.asyncDispose"];
    const unknown = diagnostics
      .map(({ line = 0 }) => members[line - 1])
      .filter((member) => !longStanding.test(member) && !undeletable.includes(member));
    expect(members.length).toBeGreaterThan(500);
    expect(unknown).toEqual([]);
  });

  test("is strict", async () => {
    const { fault } = await play(inserting("load", "(Object.freeze({ a: 1 }) as any).a = 2;"));
    expect(fault?.message).toMatch(/read only property/);
  });

  test("leads back to no function of the host", async () => {
    const probes = "[console.log, Math.random, structuredClone, performance.now, Date.now]";
    expect(
      await logged(
        `console.log(${probes}.map((f: any) => f.constructor("return typeof process")()).join());`,
      ),
    ).toEqual([Array(5).fill("undefined").join()]);
  });

  test("can clone", async () => {
    const code = `const a: any = { m: new Map([[1, new Set([2])]]), t: Int8Array.of(3) }; a.self = a;
      const b = structuredClone(a); a.m.clear(); console.log(b, b.self === b);`;
    expect(await logged(code)).toEqual([
      "{ m: Map(1) { 1 => Set(1) { 2 } }, t: [ 3 ], self: [Circular] } true",
    ]);
  });
});

describe("time and chance", () => {
  test("every way to read the clock advances it by 1 ms, in UTC", async () => {
    const code = `class Mine extends Date {}
      const times = [Date.now(), +new Date(), +new Mine(), +new (new Date(0) as any).constructor()];
      console.log(times.map((time) => time - Date.UTC(2000, 0)), performance.now(), Date().slice(0, 33), new Date(5).getTime());`;
    expect(await logged(code)).toEqual(["[ 1, 2, 3, 4 ] 5 Sat Jan 01 2000 00:00:00 GMT+0000 5"]);
  });

  test("a trap planted on Object.prototype is not handed the real Date", async () => {
    const code = `let real: unknown; (Object.prototype as any).get = (target: unknown) => (real = target);
      Date.name; delete (Object.prototype as any).get; console.log(typeof real);`;
    expect(await logged(code)).toEqual(["undefined"]);
  });

  test("Math.random follows from the seed, and stays the same from release to release", async () => {
    const code = "console.log(Math.random(), Math.random());";
    expect(await logged(code, "a")).toMatchInlineSnapshot(`
      [
        "0.5439167284321378 0.8751867711840114",
      ]
    `);
    expect(await logged(code, "b")).not.toEqual(await logged(code, "a"));
  });
});

describe("the console", () => {
  test("formats values", async () => {
    const code = `class P { x = [1, "a"]; } console.error("%s has %d", "A", 2, new P(), null, -0, 1n, Object.create(null));
      console.assert(true, "no"); console.assert(false, "yes");`;
    expect(await logged(code)).toEqual(['A has 2 P { x: [ 1, "a" ] } null -0 1n {}', "Assertion failed yes"]);
  });

  test("has the other methods that students use, and runs no getter", async () => {
    const code = `console.time(); console.group("g"); console.count(); console.count(); console.groupEnd();
      console.log({ get x() { throw 1; } }); console.timeEnd();`;
    expect(await logged(code)).toEqual(["g", "default: 1", "default: 2", "{ x: [Getter] }"]);
  });

  test.each([
    ["many lines", 'for (let i = 0; i < 1e5; i++) console.log("é");'],
    ["empty lines", "for (let i = 0; i < 1e5; i++) console.log();"],
    ["one huge line", 'console.log("€".repeat(1e6));'],
  ])("is cut at 64 KB of %s", async (_name, code) => {
    const lines = await logged(code);
    expect(Buffer.byteLength(lines.join("\n"))).toBeLessThanOrEqual(64 * 1024);
    expect(Buffer.byteLength(lines.join("\n"))).toBeGreaterThan(63 * 1024);
    expect(lines.at(-1)).toMatch(/cut/);
  });

  test("runs the player's code whether or not it is kept", async () => {
    const player = await compiled(
      inserting("play", "console.log(Object.assign(new Error(), { toString: () => `${total++}` }));"),
    );
    const fixture = { seed: "s", players: [player, null] };
    const [kept, dropped] = [conditionsOf(), { ...conditionsOf(), keepConsole: false }];
    const quiet = await playOne(worker, dropped, fixture);
    expect(quiet.outcome).toEqual((await playOne(worker, kept, fixture)).outcome);
    expect(quiet.outcome.faults).toHaveLength(1);
    expect(quiet.logs[0].console).toEqual([]);
  });
});

test("nothing passes between games, or between two seats of one player", async () => {
  const places = '[globalThis, Math, Object.prototype, console, Date, Symbol.for("x").constructor]';
  const player = await compiled(
    inserting(
      "load",
      `console.log(${places}.map((place: any) => Object.hasOwn(place, "mark") || !(place.mark = 1)).some(Boolean));`,
    ),
  );
  const fixtures = ["a", "b", "c"].map((seed) => ({ seed, players: [player, player] }));
  const games = await collect(worker.play(conditionsOf(), fixtures));
  expect(games.flatMap(({ logs }) => logs.flatMap((log) => log.console))).toEqual(Array(6).fill("false"));
});

test("a player that replaces built-ins is still understood", async () => {
  const vandal = `const G: any = globalThis; G.JSON = G.Reflect = null; Object.keys = Array.isArray = null as any;
    Object.assign(Object.prototype, { toJSON: () => "?", get: () => 0, value: 0 }); String.prototype.slice = null as any;`;
  expect((await play(inserting("load", vandal))).outcome).toEqual((await play(CORRECT)).outcome);
});

test("an answer may have getters on its prototype, and anything else besides its fields", async () => {
  const code =
    "return Object.assign(Object.create(play) as typeof play, { everything: globalThis, big: Array(1e5).fill(0) });";
  expect((await play(inserting("answer", code))).outcome).toEqual((await play(CORRECT)).outcome);
});

test("a newer Node adds nothing that a player can find", () => {
  const listing = `(() => {
    const found = new Map([[globalThis, "globalThis"], [[].keys(), "[].keys()"], [(async function* () {})(), "generator"]]), names = [];
    for (const [owner, path] of found) {
      const visit = (value, name) => Object(value) === value && !found.has(value) && found.set(value, name);
      visit(Object.getPrototypeOf(owner), path + ".__proto__");
      for (const key of Reflect.ownKeys(owner)) {
        names.push(path + "." + String(key));
        visit(Object.getOwnPropertyDescriptor(owner, key).value, path + "." + String(key));
      }
    }
    return names.sort();
  })()`;
  const additions = `
    globalThis.Temporal = {}; Date.prototype.toTemporalInstant = Math.clamp = Map.prototype.upsert = Int8Array.from2 = () => {};
    Object.getPrototypeOf(Object.getPrototypeOf([].keys())).chunks = Array.prototype[Symbol("Symbol.later")] = () => {};`;
  const membersAfter = (code: string) => Array.from(runInNewContext(`${code};\n${OPENING};\n${listing}`));
  expect(membersAfter(additions)).toEqual(membersAfter(""));
  expect(membersAfter("")).toContain("globalThis.Date.prototype.toISOString");
});

test("nor does it lack a member that the type checker's ES2023 promises", async () => {
  const owners =
    "Object Array String Number Math Date RegExp JSON Promise Reflect Map Set WeakMap WeakSet Symbol BigInt DataView ArrayBuffer Error Function";
  const listing = `"${owners}".split(" ").flatMap((name) => [[name, globalThis[name]], [name + ".prototype", globalThis[name].prototype ?? {}]])
    .concat([["Int8Array.prototype", Object.getPrototypeOf(Int8Array.prototype)]])
    .flatMap(([path, owner]) => Object.getOwnPropertyNames(owner).map((key) => path + "[" + JSON.stringify(key) + "]"))`;
  const kept = runInNewContext(`${OPENING};\n${listing}`);
  const deleted = [...runInNewContext(listing)]
    .filter((member) => !kept.includes(member))
    .map((member) => member.replace(/\["(\w+)"\]/, ".$1"));
  const { diagnostics } = await validated(file("T11.ts", `${deleted.join(";\n")};\n${CORRECT}`));
  expect(deleted).toContain("String.prototype.isWellFormed");
  expect(deleted.filter((_, index) => !diagnostics.some(({ line }) => line === index + 1))).toEqual([]);
});

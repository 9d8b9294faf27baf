import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playerOf } from "../../../../host/players/player.js";
import { bothWays } from "../../../support/both-ways.js";
import { sevens } from "../../../support/built-in.js";
import { compiled, inserting, validated } from "../../../support/players.js";
import { house, useWorker } from "../../../support/workers.js";

const SAMPLES = "submissions/sevens";
const { expectSameGames } = bothWays(useWorker().worker);

describe("the same games in warm contexts as in fresh ones", () => {
  test.each([
    [
      "a console that overflows",
      inserting("play", `for (let i = 0; i < 90; i++) console.log("x".repeat(99));`),
    ],
    ["the last match", inserting("load", `console.log(RegExp.$1, RegExp.input); /(b+)/.exec("abb");`)],
    ["a template's strings", inserting("load", "console.log(Reflect.set(((s: any) => s)`a`, 'n', 1));")],
    [
      "a private field stamped on a built-in",
      inserting(
        "load",
        `class Stamp extends (function (on: object) { return on; } as any) { #n = 1; static has = (on: object) => #n in on; }
         console.log(Stamp.has(Math)); new (Stamp as any)(Math);`,
      ),
    ],
    [
      "an error of its own kind",
      inserting(
        "play",
        `class Mine extends RangeError { constructor() { super(); this.name = "Mine"; this.message = "m"; } }
         try { throw new Mine(); } catch (error) { console.log(error); }`,
      ),
    ],
    [
      "a global, and catches what a warm context says to that",
      inserting("play", `try { (globalThis as any).memo ??= 1; } catch { console.log("refused"); }`),
    ],
    [
      "an error of a rarer kind, with a catch that unpacks it",
      inserting(
        "play",
        `class Mine extends SyntaxError { constructor() { super("m"); this.name = "Mine"; } }
         try { throw new Mine(); } catch ({ name }: any) { console.log(name); }`,
      ),
    ],
    [
      "the name TypeError for something else",
      inserting(
        "play",
        `class TypeError {} try { (Math as any).n = 1; } catch (e) { var e: unknown = 1; console.log(e); }`,
      ),
    ],
    ...[
      "(async () => { WRITE })().catch(() => {});",
      "new Promise((resolve) => { resolve(0); WRITE });",
      "(() => { try { WRITE } finally { return; } })();",
    ].map((code) => [
      `a write whose refusal is swallowed: ${code}`,
      inserting(
        "load",
        `${code.replace("WRITE", "(Math as any).clamp ??= 1;")} console.log("clamp" in Math);`,
      ),
    ]),
    [
      "a typed array, and an addition to its prototype",
      inserting(
        "load",
        "const on: any = Object.getPrototypeOf(Int8Array.prototype); console.log(on.n, (Int8Array.prototype as any).m); on.n = (Int8Array.prototype as any).m = 1;",
      ),
    ],
    ["a promise job", inserting("play", "void Promise.resolve().then(() => console.log(total));")],
    [
      "an answer with getters",
      inserting("answer", "return { ...play, get Reward() { console.log('read'); return play.Reward; } };"),
    ],
    [
      "an addition to Array.prototype",
      inserting("load", "console.log(((Array.prototype as any).n ??= Math.random()));"),
    ],
    [
      "a change to the flags of a built-in",
      inserting(
        "load",
        `console.log(Object.getOwnPropertyDescriptor(Object.prototype, "valueOf")!.writable);
         Object.defineProperty(Object.prototype, "valueOf", { writable: false });`,
      ),
    ],
    [
      "a change to the order of a built-in's keys",
      inserting(
        "load",
        `console.log(Reflect.ownKeys(Error.prototype).join());
         const how = Object.getOwnPropertyDescriptor(Error.prototype, "name")!;
         delete (Error.prototype as any).name;
         Object.defineProperty(Error.prototype, "name", how);`,
      ),
    ],
    [
      "a built-in that it closes",
      inserting(
        "load",
        "console.log(Object.isExtensible(RegExp.prototype)); Object.preventExtensions(RegExp.prototype);",
      ),
    ],
  ])("for a player that uses %s", async (_name, source) => expectSameGames(await compiled(source)));

  // T17 is rejected.
  test.each(readdirSync(SAMPLES).filter((team) => team !== "T17"))("for the sample team %s", async (team) => {
    const { accepted } = await validated(`${SAMPLES}/${team}`);
    await expectSameGames(playerOf(team, accepted?.bundle ?? expect.fail("It is rejected"), ""), 16);
  });

  test.each(sevens.housePlayers)("for house:%s", (name) => expectSameGames(house(name), 6));
});

import { describe, expect, test } from "vitest";
import { chooseMode } from "../../../../host/contest/tournament/rehearsal.js";
import { compiled, CORRECT, inserting } from "../../../support/players.js";
import { conditionsOf, useWorker } from "../../../support/workers.js";

const { worker } = useWorker();

const modeOf = async (source: string) => chooseMode(worker, conditionsOf(), await compiled(source), [2, 5]);

describe("rehearsal", () => {
  test("makes an ordinary player warm", async () => {
    const catching = inserting("play", "class Stop extends Error {} try { throw new Stop(); } catch {}");
    expect([await modeOf(CORRECT), await modeOf(catching)]).toEqual(["warm", "warm"]);
  });

  test.each([
    ["writes to globalThis", "(globalThis as any).n = 1;"],
    ["extends a watched built-in", "(Array.prototype as any).last = 1;"],
    ["extends a frozen one", "(String.prototype as any).last = 1;"],
    ["acts on a write that is quietly refused", "console.log(Reflect.set(Math, 'n', 1));"],
    ["catches a refused write", "try { (globalThis as any).n = 1; } catch {}"],
    ["faults", "throw 1;"],
  ])("keeps fresh a player that %s", async (_name, code) => {
    expect(await modeOf(inserting("load", code))).toBe("fresh");
  });
});

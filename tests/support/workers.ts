import { pino } from "pino";
import { afterAll, expect } from "vitest";
import { sevens } from "./built-in.js";
import { housePlayer } from "../../host/players/house.js";
import { parseSettings } from "../../host/contest/settings/settings.js";
import { playOne } from "../../host/runner/play-one.js";
import { Pool, type PoolOptions } from "../../host/runner/pool.js";
import { compiled, inserting } from "./players.js";

export const house = (name: string) => housePlayer(sevens, `house:${name}`);

export const counted = (limits = {}) => ({ limits: { clock: "counted", ...limits } });

export function conditionsOf(settings: object = {}) {
  const { rules, limits } = parseSettings(sevens, settings);
  return { game: sevens, rules, limits, keepConsole: true };
}

/** A worker of its own for a whole test file, which must therefore survive all that the file's players do. */
export function useWorker(makeWorker?: PoolOptions["makeWorker"]) {
  const logged: { msg: string; team?: string }[] = [];
  const log = pino({ level: "debug" }, { write: (line) => logged.push(JSON.parse(line)) });
  const worker = new Pool({ cores: 1, log, makeWorker }).openShare("tournament");
  afterAll(() => worker.close());

  /** Seats the source between two house players. */
  async function play(source: string, settings: object = {}, seed = "test") {
    const players = [house("greedy"), await compiled(source), house("random")];
    const { outcome, logs } = await playOne(worker, conditionsOf(settings), { seed, players });
    return {
      outcome,
      log: logs[1],
      fault: outcome.faults[0]?.fault,
      faulted: outcome.faults.map(({ seat }) => seat),
    };
  }

  /** What the code logs while the module loads. It has the global object as `G`. */
  async function loggedOnLoad(code: string, settings: object = {}, seed?: string) {
    const { log, fault } = await play(
      inserting("load", `const G: any = globalThis;\n${code}`),
      settings,
      seed,
    );
    expect(fault).toBeUndefined();
    return log.console;
  }
  return { worker, play, logged, loggedOnLoad };
}

import { collect } from "../base/in-order.js";
import { at } from "../base/lists.js";
import type { Conditions, Fixture, PlayedGame, Runner } from "./types.js";

export async function playOne(runner: Runner, conditions: Conditions, fixture: Fixture): Promise<PlayedGame> {
  return at(await collect(runner.play(conditions, [fixture])), 0);
}

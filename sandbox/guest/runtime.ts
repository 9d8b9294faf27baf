// The first script in every context. The build turns it into text, which evaluates to `receive`.
// It is given no host function and no host object: only text goes in, and only text comes out.
import clone from "@ungap/structured-clone";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Call, GuestSetup, Routine } from "../types.js";
import { apply, defineBuiltIn, keys, parse } from "./captured.js";
import { installVirtualClock } from "./clock.js";
import { installConsole } from "./console.js";
import { fixLanguageLevel } from "./language-level.js";
import { reduceAnswer, reduceThrown } from "./reduce.js";

type Exports = Record<string, unknown>;
type Instantiate = (parameters: GuestSetup["parameters"]) => Exports;

const routines = Object.create(null) as Record<string, Routine | undefined>;
let player: Exports = {};
let takeConsole: () => string;

/** The first message is a `GuestSetup`, with the bundle's function. Each later one is a list of calls. */
export function receive(message: string, instantiate?: Instantiate): string {
  return instantiate ? load(parse(message) as GuestSetup, instantiate) : deliver(parse(message) as Call[]);
}

function load(setup: GuestSetup, instantiate: Instantiate): string {
  const generator = xoroshiro128plusFromState(setup.randomState);
  fixLanguageLevel();
  installVirtualClock();
  takeConsole = installConsole(setup.keepConsole);
  defineBuiltIn(Math, "random", () => uniformFloat64(generator));
  defineBuiltIn(globalThis, "structuredClone", (value: unknown) => clone(value));
  for (const routine of setup.routines) routines[routine.name] = routine;

  try {
    player = instantiate(setup.parameters);
    checkExports();
    return `{"console":${takeConsole()}}`;
  } catch (thrown) {
    return `{"thrown":${reduceThrown(thrown)},"console":${takeConsole()}}`;
  }
}

function checkExports(): void {
  for (const name in routines) {
    if (typeof player[name] !== "function") throw new TypeError(`the export ${name} is not a function`);
  }
  if (keys(player).length !== keys(routines).length) {
    throw new TypeError("the module exports a value that is not one of the routines");
  }
}

function deliver(calls: Call[]): string {
  let index = 0;
  try {
    let answer = "";
    // Not for-of: the player may have replaced the array iterator.
    for (let call = calls[0]; call; call = ++index < calls.length ? calls[index] : undefined) {
      const result: unknown = apply(player[call.routine] as () => unknown, undefined, call.args);
      const routine = routines[call.routine];
      if (routine?.answers) answer = `"answer":${reduceAnswer(result, routine.fields)},`;
    }
    return `{${answer}"console":${takeConsole()}}`;
  } catch (thrown) {
    return `{"thrown":${reduceThrown(thrown)},"during":${index},"console":${takeConsole()}}`;
  }
}

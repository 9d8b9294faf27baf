// Runs a game's own code. It is the staff's, and trusted as a script of theirs is: this guards against slips alone.
import { Console } from "node:console";
import { compileFunction } from "node:vm";
import * as zod from "zod";
import { positionsInSource, type SourcePosition, stackFrame } from "../../sandbox/source-position.js";
import type { Script } from "../../sandbox/types.js";
import type { LIBRARIES } from "../../validator/game/libraries.js";
import { LOOP_GUARD } from "../../validator/game/types.js";
import { plural, show } from "../base/show.js";
import { GameError, Objection } from "../engine/game-error.js";
import * as publicInterface from "../engine/public/game.js";

const COMPILED_AS = "game.bundle";
/** In one deal, or between two questions. */
const MAX_LOOP_TURNS = 20_000_000;
const FROZEN = /read only property|not extensible|Cannot delete property/;

const SUPPLIED: Record<(typeof LIBRARIES.rules)[number], unknown> = { "cardroom/game": publicInterface, zod };

const refused = (what: string) =>
  function (): never {
    throw new Objection(
      `The game uses ${what}, so it could never be played again. Draw all chance in deal, from its \`random\`.`,
    );
  };

/** In the place of the real globals. */
const GLOBALS = {
  Math: Object.create(null, {
    ...Object.getOwnPropertyDescriptors(Math),
    random: { value: refused("Math.random") },
  }) as unknown,
  Date: Object.assign(refused("the clock"), { now: refused("the clock") }),
  performance: { now: refused("the clock") },
  // stdout may be due to hold JSON.
  get console(): Console {
    return new Console(process.stderr);
  },
};

export class GameCode {
  /** The module's default export. */
  readonly exported: unknown;
  private readonly loops = {
    left: 0,
    stop(): never {
      throw new Objection(
        `The game never ends: this loop is still going after ${plural(MAX_LOOP_TURNS, "turn")}.`,
      );
    },
  };

  constructor(private readonly script: Script) {
    const module: { exports: { default?: unknown } } = { exports: {} };
    const given = {
      ...GLOBALS,
      [LOOP_GUARD]: this.loops,
      module,
      require: (name: keyof typeof SUPPLIED) => SUPPLIED[name],
    };
    const run = compileFunction(script.code, Object.keys(given), { filename: COMPILED_AS });
    this.guard(undefined, undefined, () => void Reflect.apply(run, undefined, Object.values(given)));
    this.exported = module.exports.default;
  }

  /** See `Game.guard`. A failure with no line of its own gets that of the function `about`. */
  guard<Result>(about: unknown, seed: string | undefined, work: () => Result, steps = 1): Result {
    this.loops.left = steps * MAX_LOOP_TURNS;
    try {
      return work();
    } catch (error) {
      if (error instanceof GameError)
        throw new GameError({ ...error.mistake, seed: error.mistake.seed ?? seed });
      const stack = error instanceof Error ? (error.stack ?? "") : "";
      const { file, line } =
        (error instanceof Objection ? this.placeOf(error.about) : undefined) ??
        this.placeIn(stack) ??
        this.placeOf(about) ??
        {};
      throw new GameError({ message: describe(error), file, line, seed });
    }
  }

  /** A helper from outside the folder is seldom the one at fault. */
  private placeIn(stack: string): SourcePosition | undefined {
    const places = positionsInSource(stack, this.script, COMPILED_AS);
    return places.find(({ file }) => !file.startsWith("../")) ?? places[0];
  }

  private placeOf(about: unknown): SourcePosition | undefined {
    if (typeof about !== "function" && typeof about !== "string") return undefined;
    const start = this.script.code.indexOf(
      typeof about === "string" ? JSON.stringify(about) : about.toString(),
    );
    if (start < 0) return undefined;
    const before = this.script.code.slice(0, start + 1).split("\n");
    return this.placeIn(stackFrame("", before.length, (before.at(-1)?.length ?? 0) + 1, COMPILED_AS));
  }
}

function describe(error: unknown): string {
  if (error instanceof Objection) return error.message;
  if (!(error instanceof Error)) return `The game throws ${show(error)}.`;
  if (error instanceof TypeError && FROZEN.test(error.message))
    return `The game changes its deal, which every team must get as it was. Change a copy, such as structuredClone(deal). (${error.message})`;
  return `The game throws ${error.name}: ${error.message}`;
}

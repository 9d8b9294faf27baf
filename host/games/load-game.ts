// From a package to a `Game`: here are the defaults for all that a definition leaves out.
import { z } from "zod";
import { contractOf } from "../../validator/game/contract.js";
import type { GamePackage } from "../../validator/game/types.js";
import { times } from "../base/lists.js";
import { listed, show } from "../base/show.js";
import { frozenDeal, isObject } from "../engine/data.js";
import { Objection } from "../engine/game-error.js";
import type { Game, GameDefinition, SeatRange, Wire } from "../engine/game.js";
import { GameCode } from "./game-code.js";

const NAME = /^[a-z][a-z0-9-]{0,39}$/i;
const MAX_SEATS = 1000;
const DEALS = 1000;
/** With no scenarios, these games are all that can find a player's bugs. */
const TRIALS_PER_TABLE_SIZE = { besideScenarios: 6, alone: 50 };

/** Each call evaluates the game's code anew. Throws a `GameError` if the definition makes no sense. */
export function loadGame(gamePackage: GamePackage, hash: string): Game {
  const code = new GameCode(gamePackage.rules);
  return code.guard(undefined, undefined, () => withDefaults(code, gamePackage, hash));
}

function withDefaults(code: GameCode, gamePackage: GamePackage, hash: string): Game {
  const definition = requireDefinition(code.exported);
  const { name, title, seats, scenarios = [], answerFields, wire, live = {} } = definition;
  const guard: Game["guard"] = (part, seed, work, steps) => code.guard(definition[part], seed, work, steps);
  const seatRange = (rules: unknown): SeatRange =>
    guard("seats", undefined, () => requireSeats(typeof seats === "function" ? seats(rules) : seats));

  const rulesSchema = schemaOf(definition);
  const { min, max } = seatRange(rulesSchema.parse({}));
  const defaults = {
    tableSizes: times(max - min + 1, (index) => min + index),
    deals: DEALS,
    trialsPerTableSize: TRIALS_PER_TABLE_SIZE[scenarios.length > 0 ? "besideScenarios" : "alone"],
    ...definition.defaults,
  };
  const housePlayers = [...new Set(["random", ...Object.keys(gamePackage.house)])];
  if (live && !housePlayers.includes(live.computer ?? "random"))
    throw new Objection(
      `live.computer is ${show(live.computer)}, which is not a house player. There are ${listed(housePlayers.map(show))}.`,
    );
  const unasked = live && live.openQuestions?.find((routine) => !gamePackage.signatures[routine]?.answer);
  if (unasked)
    throw new Objection(`live.openQuestions has ${show(unasked)}, which is not a routine that answers.`);

  return {
    package: gamePackage,
    hash,
    name,
    title,
    rulesVersion: definition.version ?? 1,
    routines: Object.entries(gamePackage.signatures).map(([routine, { answer }]) => ({
      name: routine,
      answers: answer !== undefined,
      ...(answerFields?.[routine] && { fields: answerFields[routine] }),
    })),
    contract: contractOf(gamePackage, definition.embeddedConstants),
    housePlayers,
    defaults,
    wins: definition.wins ?? "most-points",
    rulesSchema,
    scenarios,
    wire: wire && guardedWire(wire, guard),
    live: live
      ? {
          computer: "random",
          tableSizes: defaults.tableSizes,
          choices: [],
          openQuestions: [],
          pauseAfter: ({ routine }) => (gamePackage.signatures[routine]?.answer ? undefined : "moment"),
          ...live,
        }
      : undefined,
    seatRange,
    deal: (rules, count, random) => frozenDeal(definition.deal({ seats: count, random, rules })),
    parameters: (deal) =>
      guard("constants", undefined, () => constantsOf(gamePackage, definition.constants?.(deal))),
    play: definition.play,
    shrink: definition.shrink,
    handRecord: definition.handRecord,
    guard,
  };
}

function requireDefinition(exported: unknown): GameDefinition {
  const { name, title, deal, play } = isObject(exported) ? exported : ({} as Record<string, unknown>);
  if (typeof deal !== "function" || typeof play !== "function" || typeof title !== "string")
    throw new Objection("It must have `export default defineGame({ name, title, seats, deal, play })`.");
  if (typeof name !== "string" || !isGameName(name))
    throw new Objection(
      `The game's name must be letters, digits and hyphens, such as "crazy-eights", but is ${show(name)}.`,
    );
  return exported as GameDefinition;
}

export const isGameName = (name: string): boolean => NAME.test(name);

function requireSeats(range: SeatRange): SeatRange {
  const { min, max } = range;
  if (Number.isInteger(min) && Number.isInteger(max) && min >= 2 && min <= max && max <= MAX_SEATS)
    return range;
  throw new Objection(
    `seats must be whole numbers from 2 to ${MAX_SEATS}, with min at most max, but is ${show(range)}.`,
  );
}

function schemaOf({ rules = z.object({}) }: GameDefinition): z.ZodType {
  if (!(rules instanceof z.ZodObject))
    throw new Objection("rules must be a zod object, such as z.object({ ... }).");
  const lacking = rules.safeParse({}).error?.issues[0];
  if (lacking)
    throw new Objection(`Each of the rules needs a legal default, but ${lacking.path.join(".")} has none.`);
  // A misspelt key would otherwise be dropped in silence.
  return rules.strict();
}

function constantsOf(
  { constants, parameterModule }: GamePackage,
  given: Readonly<Record<string, number>> = {},
): Record<string, number> {
  const values: Record<string, number> = {};
  for (const [name, fixed] of Object.entries(constants)) {
    const value = fixed ?? given[name];
    if (value === undefined || !Number.isFinite(value))
      throw new Objection(
        `${parameterModule} declares ${name}, so the game's \`constants\` must give it a number.`,
      );
    values[name] = value;
  }
  return values;
}

function guardedWire(wire: Wire, guard: Game["guard"]): Wire {
  return {
    ...wire,
    exchangeOf: (call) => guard("wire", undefined, () => wire.exchangeOf(call)),
    newListener() {
      const listener = wire.newListener();
      return { hear: (message) => guard("wire", undefined, () => listener.hear(message)) };
    },
  };
}

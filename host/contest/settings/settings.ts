import { z } from "zod";
import type { Limits } from "../../../sandbox/types.js";
import { isObject } from "../../engine/data.js";
import type { Game } from "../../engine/game.js";
import { whole } from "../../base/schemas.js";
import { UsageError } from "../../base/usage-error.js";
import type { Conditions } from "../../runner/types.js";
import { describeIssues } from "./issues.js";

export interface Settings {
  limits: Limits;
  /** A player's time for all its qualification games together. null or absent for no limit. */
  qualificationMs?: number | null | undefined;
  faultsAllowed: number;
  tableSizes: number[];
  /** `house:<name>`, or a path to one of the staff's own players. */
  house: string[];
  rules: unknown;
  grades: {
    curve: [score: number, grade: number][];
    anchor: string | null;
    leagueWeight: number;
    excluded: number;
  };
}

const HOUR_MS = 3_600_000;

const share = z.number().min(0, "must be from 0 to 1").max(1, "must be from 0 to 1");

const limits = z.strictObject({
  moveMs: whole(1, HOUR_MS).default(3000),
  gameMs: whole(1, 24 * HOUR_MS)
    .nullable()
    .default(null),
  memoryMb: whole(8, 4096).default(256),
  clock: z.enum(["cpu", "counted"]).default("cpu"),
});

export const policySchema = z.strictObject({
  curve: z
    .array(z.tuple([share, z.number()], "must be a score and its grade, such as [0.3, 60]"))
    .min(1, "needs at least one point")
    .refine(
      (points) => points.every(([score], index) => score > (points[index - 1]?.[0] ?? -1)),
      "needs rising scores",
    )
    .default([
      [0.3, 60],
      [0.7, 100],
    ]),
  anchor: z.string().nullable().default(null),
  leagueWeight: share.default(0),
  excluded: z.number().default(0),
});

function schemaFor(game: Game) {
  return z.strictObject({
    game: z.string().min(1, "must not be empty").optional(),
    limits: limits.prefault({}),
    qualificationMs: whole(1, 24 * HOUR_MS)
      .nullable()
      .optional(),
    faultsAllowed: whole(0, 1e9).default(0),
    tableSizes: z.array(whole(1, 1000)).min(1, "needs at least one size").optional(),
    house: z.array(z.string().min(1, "must not be empty")).default([]),
    rules: game.rulesSchema.prefault({}),
    grades: policySchema.prefault({}),
  });
}

/** Checks settings and fills in the defaults. `source` names them in a complaint. */
export function parseSettings(game: Game, input: unknown, source = "the settings"): Settings {
  const schema = schemaFor(game);
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw complaint(source, describeIssues(parsed.error, schema, input));

  const { min, max } = game.seatRange(parsed.data.rules);
  const fits = (size: number): boolean => size >= min && size <= max;
  const tableSizes = parsed.data.tableSizes ?? game.defaults.tableSizes.filter(fits);
  const misfits = tableSizes.filter((size) => !fits(size));
  if (misfits.length > 0) {
    throw complaint(source, [
      `tableSizes has ${misfits.join(" and ")}, but these rules seat ${min} to ${max} players`,
    ]);
  }
  if (tableSizes.length === 0)
    throw complaint(source, [`tableSizes must be given, since these rules seat ${min} to ${max} players`]);
  // The game has been chosen by now, and a path means nothing elsewhere.
  delete parsed.data.game;
  return { ...parsed.data, tableSizes };
}

/** It is read before the rest, which is checked by that game's rules. */
export function gameNamedIn(input: unknown): string | undefined {
  return isObject(input) && typeof input.game === "string" && input.game !== "" ? input.game : undefined;
}

export function conditionsOf(
  game: Game,
  { rules, limits }: Settings,
  { keepConsole = true } = {},
): Conditions {
  return { game, rules, limits, keepConsole };
}

function complaint(source: string, problems: string[]): UsageError {
  const separator = problems.length === 1 ? " " : "\n  ";
  return new UsageError(`In ${source}:${problems.map((problem) => `${separator}${problem}.`).join("")}`);
}

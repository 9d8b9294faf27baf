import { z } from "zod";
import { show } from "../../base/show.js";
import type { TournamentResult } from "../tournament/result.js";
import { RESULT } from "../tournament/run/run-folder.js";
import type { Difference } from "./findings.js";
import { parseJson } from "./recorded-line.js";

/** The ends of an interval go through functions that releases of V8 may round differently. */
const TOLERANCE = 1e-9;

const row = z.looseObject({ team: z.string() });
const savedSchema = z.looseObject({ standings: z.array(row), excluded: z.array(row) });

/** Compares the figures that grades rest on. Wording is left alone. Older runs lack any field that is added here. */
export function* resultDifferences(savedText: string, found: TournamentResult): Generator<Difference> {
  const saved = parseJson(savedText, savedSchema);
  if (!saved) {
    yield { kind: "standings", message: `${RESULT} is damaged, and cannot be read.` };
    return;
  }
  yield* fieldDifferences(RESULT, saved, found, ["game", "seed", "deals", "games", "stoppedBy"]);
  for (const [list, fields] of [
    ["standings", ["rank", "score", "low", "high", "games", "faults", "isAheadOfNext"]],
    ["excluded", ["stage"]],
  ] as const) {
    const [was, is] = [saved[list], found[list]].map(
      (rows) => rows.map(({ team }) => team).join(", ") || "nobody",
    );
    if (was !== is) {
      yield {
        kind: "standings",
        message: `${RESULT} lists ${was ?? ""} under "${list}", but the games give ${is ?? ""}.`,
      };
    }
    for (const current of found[list]) {
      const kept = saved[list].find(({ team }) => team === current.team);
      if (kept) yield* fieldDifferences(RESULT, kept, current, fields, current.team);
    }
  }
}

export function* fieldDifferences(
  source: string,
  saved: Record<string, unknown>,
  found: object,
  fields: readonly string[],
  team?: string,
): Generator<Difference> {
  for (const field of fields) {
    const [was, is] = [saved[field], (found as Record<string, unknown>)[field]];
    const isClose = typeof was === "number" && typeof is === "number" && Math.abs(was - is) <= TOLERANCE;
    if (isClose || was === is) continue;
    const whose = team === undefined ? `"${field}"` : `"${field}" of ${team}`;
    yield {
      kind: "standings",
      message: `${source} has ${show(was)} as the ${whose}, but the games give ${show(is)}.`,
      team,
    };
  }
}

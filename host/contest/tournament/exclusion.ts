// Why a team is out before the first game.
import type { Diagnostic } from "../../../validator/types.js";
import { plural } from "../../base/show.js";
import { withPlace } from "../../engine/fault-place.js";
import { faultOf, simplestFailure } from "../qualification/examiner.js";
import type { Examined } from "../qualification/verdict.js";
import { type StoredExclusion, storeOutcome } from "./run/format.js";

const SCENARIOS_NAMED = 4;

/** Undefined if it may play. */
export function exclusionOf(
  team: string,
  { player, diagnostics, examination }: Omit<Examined, "team" | "path">,
): StoredExclusion | undefined {
  if (!player) return { team, stage: "validation", reason: rejectionReason(diagnostics), diagnostics };
  const failed = examination?.results.filter(faultOf) ?? [];
  const failure = simplestFailure(failed)?.failure;
  const fault = failure?.fault ?? failed[0]?.overBudget;
  if (!fault) return undefined;

  const names = failed.map(({ scenario }) => scenario.name);
  const named = names.slice(0, SCENARIOS_NAMED).join(", ") + (names.length > SCENARIOS_NAMED ? ", …" : "");
  const game = failure?.game;
  return {
    team,
    stage: "qualification",
    reason: `It failed ${plural(names.length, "scenario")} (${named}). ${fault.message}`,
    bundleHash: player.bundleHash,
    sourceHash: player.sourceHash,
    ...(game && {
      failedTrial: {
        seed: game.seed,
        deal: game.deal,
        teams: [...game.teams],
        ...storeOutcome(game.outcome),
      },
    }),
  };
}

/** For where the reason is shown without its fault. */
export const reasonWithPlace = ({ reason, failedTrial }: StoredExclusion): string =>
  withPlace(reason, failedTrial?.faults?.[0]?.fault);

export function rejectionReason(diagnostics: Diagnostic[]): string {
  const [first, ...others] = diagnostics.filter(({ severity }) => severity === "error");
  const where = first?.file === undefined ? "" : `${first.file}${first.line ? `:${first.line}` : ""}: `;
  const more = others.length === 0 ? "" : ` (And ${plural(others.length, "more error")}.)`;
  return `${where}${first?.message.replace(/\s*\n\s*/g, " ") ?? ""}${more}`;
}

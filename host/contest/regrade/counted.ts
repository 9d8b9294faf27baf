import { foldName } from "../../../validator/intake/names.js";
import { groupBy } from "../../base/lists.js";
import { UsageError } from "../../base/usage-error.js";
import type { Regraded } from "../grading/grades.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { Regrade } from "./regrade.js";
import { RegradeFolder } from "./regrade-folder.js";

/** Each team's regrades, the newest first, by its folded name. */
export async function regradesByTeam(run: RunFolder): Promise<Map<string, RegradeFolder[]>> {
  return groupBy(await RegradeFolder.allIn(run), ({ manifest }) => foldName(manifest.player.team));
}

/** The newest of each team's regrades that count. Like the standings, their scores are worked out from their games. */
export async function countedRegrades(run: RunFolder): Promise<{ regrades: Regraded[]; warnings: string[] }> {
  const [regrades, warnings]: [Regraded[], string[]] = [[], []];
  for (const folders of (await regradesByTeam(run)).values()) {
    const [newest] = folders;
    if (newest && !newest.manifest.result) warnings.push(unfinishedNote(newest));
    const folder = folders.find(({ manifest }) => manifest.counted);
    if (!folder) continue;
    const { isOver, isDisqualified, team, scorecard } = await Regrade.resume(folder);
    if (!isOver || isDisqualified)
      throw new UsageError(
        `The regrade in ${folder.path} is damaged: its games do not give ${team} a score.`,
      );
    regrades.push({ team, ...scorecard.score, reason: folder.manifest.counted?.reason });
  }
  return { regrades, warnings };
}

export function unfinishedNote({ number, manifest }: RegradeFolder): string {
  return `Regrade ${number}, of ${manifest.player.team}, was stopped before its end, and does not count.`;
}

import { foldName } from "../../../validator/intake/names.js";
import { groupBy } from "../../base/lists.js";
import { UsageError } from "../../base/usage-error.js";
import type { Regraded } from "../grading/grades.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { Regrade } from "./regrade.js";
import { RegradeFolder } from "./regrade-folder.js";

/** Each team's regrades, the newest first, by its folded name. */
export async function regradesByTeam(run: RunFolder): Promise<Map<string, RegradeFolder[]>> {
  const folders = await RegradeFolder.allIn(run).catch(addRemedy);
  return groupBy(folders, ({ manifest }) => foldName(manifest.player.team));
}

/** The newest of each team's regrades that count. Like the standings, their scores are worked out from their games. */
export async function countedRegrades(run: RunFolder): Promise<{ regrades: Regraded[]; warnings: string[] }> {
  const regrades: Regraded[] = [];
  const warnings = missingNotes(await RegradeFolder.numbersIn(run));
  for (const folders of (await regradesByTeam(run)).values()) {
    const [newest] = folders;
    if (newest && !newest.manifest.result) warnings.push(unfinishedNote(newest));
    else if (newest && isServiceRegrade(newest)) warnings.push(serviceNote(newest));
    const folder = folders.find(({ manifest }) => manifest.counted);
    if (folder) regrades.push(await scoreOf(folder).catch(addRemedy));
  }
  return { regrades, warnings };
}

async function scoreOf(folder: RegradeFolder): Promise<Regraded> {
  const { isOver, isDisqualified, team, scorecard } = await Regrade.resume(folder);
  if (!isOver || isDisqualified)
    throw new UsageError(`The regrade in ${folder.path} is damaged: its games do not give ${team} a score.`);
  return { team, ...scorecard.score, reason: folder.manifest.counted?.reason };
}

function addRemedy(error: unknown): never {
  if (error instanceof UsageError)
    error.message +=
      "\nIf it is damaged, and no backup has it, move that regrade's folder away and regrade its team again.";
  throw error;
}

/** The command line marks each score as counted, or later as undone. The service does that in its database. */
function isServiceRegrade({ run, manifest: { result, counted, undone } }: RegradeFolder): boolean {
  return result !== undefined && result.faults <= run.settings.faultsAllowed && !counted && !undone;
}

function serviceNote({ number, manifest }: RegradeFolder): string {
  return `Regrade ${number}, of ${manifest.player.team}, is the course service's, and does not count here. Export the grades from the service.`;
}

export function unfinishedNote({ number, manifest }: RegradeFolder): string {
  return `Regrade ${number}, of ${manifest.player.team}, was stopped before its end, and does not count.`;
}

/** Regrades are numbered without gaps, so a gap is a folder that was taken away. */
export function missingNotes(numbers: readonly number[]): string[] {
  return numbers.flatMap((number, index) => {
    const first = (numbers[index - 1] ?? 0) + 1;
    if (first === number) return [];
    const which = first === number - 1 ? `Regrade ${first} is` : `Regrades ${first} to ${number - 1} are`;
    return [`${which} missing from the run folder.`];
  });
}

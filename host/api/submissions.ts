// Submissions by their paths.
import { accessSync, constants, existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { findPlace } from "../../validator/class/find-place.js";
import type { Place } from "../../validator/class/place.js";
import type { Found } from "../../validator/class/uploads.js";
import type { FileTree } from "../../validator/intake/file-tree.js";
import { isTeamName } from "../../validator/intake/names.js";
import type { Diagnostic } from "../../validator/types.js";
import { sha256 } from "../base/hash.js";
import { inOrder } from "../base/in-order.js";
import { UsageError } from "../base/usage-error.js";
import type { Job } from "../contest/job.js";
import { compile, type Compiled, diagnosticsOn } from "../players/compile.js";
import { SETTINGS_FILE, STORED_GAME } from "../players/starter.js";
import { isRemoteName } from "../runner/tcp/sockets.js";

/** A validator takes a second to start and far less for each submission, so a few need only one. */
const SUBMISSIONS_PER_VALIDATOR = 4;

export interface CheckedSubmission extends Compiled, Pick<Found, "path" | "sent"> {
  /** The files that its check read: the hash of each, by its path. */
  files: ReadonlyMap<string, string>;
}

/** What a submission is reported under. */
export const labelOf = ({ team, path }: Pick<CheckedSubmission, "team" | "path">): string =>
  team ?? basename(resolve(path));

export async function requirePlace(path: string, team?: string): Promise<Place> {
  if (isRemoteName(path)) {
    throw new UsageError(
      `${path} is a remote player, which only "play" can seat. Nothing makes it forget a game, so in a tournament ` +
        "it would know every hand from the earlier games of a deal, and no result could be reproduced.",
    );
  }
  const place = await findPlace(path, team);
  requireReadable(place);
  return place;
}

export function requireReadable({ pathOnDisk }: Place): void {
  try {
    accessSync(pathOnDisk, constants.R_OK);
  } catch (error) {
    const isDenied = (error as NodeJS.ErrnoException).code === "EACCES";
    throw new UsageError(
      isDenied
        ? `There is no permission to read ${pathOnDisk}.`
        : `There is no file or folder ${pathOnDisk}.`,
    );
  }
}

/** Each path is one submission. `team` settles which file is the main module. */
export async function checkAll(
  job: Job,
  paths: readonly string[],
  team?: string,
): Promise<CheckedSubmission[]> {
  return checkFound(job, await Promise.all(paths.map((path) => requirePlace(path, team))), team);
}

export async function checkFound(
  job: Job,
  found: readonly Found[],
  team?: string,
): Promise<CheckedSubmission[]> {
  if (found.length === 0) throw new UsageError("No submission was given.");
  if (team !== undefined) requireTeamName(team);
  const checked: CheckedSubmission[] = [];
  job.progress({ stage: "checking", done: 0, total: found.length });
  await job.pool.withShare(job, async (share) => {
    const width = Math.min(share.width, Math.ceil(found.length / SUBMISSIONS_PER_VALIDATOR));
    const results = inOrder(found, width, async (submission) => {
      const { tree, files } = recordReads(submission);
      const compiled = await compile(job.game, { ...submission, tree }, team, share);
      const diagnostics =
        ofCoursesGame(job, submission.path, compiled) ??
        diagnosticsOn(job.settings.limits.clock, compiled.diagnostics);
      return { path: submission.path, sent: submission.sent, files, ...compiled, diagnostics };
    });
    for await (const submission of results) {
      job.log.info(
        { path: submission.path, team: submission.team, accepted: Boolean(submission.player) },
        "checked",
      );
      job.progress({ stage: "checking", done: checked.push(submission), total: found.length });
    }
  });
  return checked;
}

/** A starter's folder has its course's game, which only its settings may call up. All other errors follow from that. */
function ofCoursesGame(
  { game }: Job,
  path: string,
  { player, diagnostics }: Compiled,
): Diagnostic[] | undefined {
  const cause = diagnostics.find(({ code }) => code === "forbidden-import") ?? diagnostics[0];
  if (player || !cause || !game.package.isBuiltIn || !existsSync(join(path, STORED_GAME))) return undefined;
  const advice = `This was checked as a player of ${game.title}. For your course's own game, add --config ${join(path, SETTINGS_FILE)}.`;
  return [{ ...cause, advice }];
}

export function recordReads(place: Place): { tree: FileTree; files: Map<string, string> } {
  const files = new Map<string, string>();
  async function read(file: string): Promise<Buffer> {
    const bytes = await place.tree.read(file);
    files.set(place.pathOf(file), sha256(bytes));
    return bytes;
  }
  return { tree: { ...place.tree, read }, files };
}

export function requireTeamName(team: string): void {
  if (isTeamName(team)) return;
  throw new UsageError(
    `"${team}" cannot be a team's name: it must have 1 to 64 letters and digits, such as T11.`,
  );
}

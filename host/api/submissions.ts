// Submissions by their paths.
import { accessSync, constants } from "node:fs";
import { basename, resolve } from "node:path";
import { submissionsAt } from "../../validator/intake/class-folder.js";
import { isTeamName, sameName } from "../../validator/intake/names.js";
import { submissionAt } from "../../validator/intake/submission.js";
import { inOrder } from "../base/in-order.js";
import { UsageError } from "../base/usage-error.js";
import type { Job } from "../contest/job.js";
import type { Game } from "../engine/game.js";
import { compile, type Compiled, diagnosticsOn } from "../players/compile.js";
import { isRemoteName } from "../runner/tcp/sockets.js";

/** A validator takes a second to start and far less for each submission, so a few need only one. */
const SUBMISSIONS_PER_VALIDATOR = 4;

export interface CheckedSubmission extends Compiled {
  path: string;
}

/** What a submission is reported under. */
export const labelOf = ({ team, path }: Pick<CheckedSubmission, "team" | "path">): string =>
  team ?? basename(resolve(path));

function requireReadable(path: string): void {
  if (isRemoteName(path)) {
    throw new UsageError(
      `${path} is a remote player, which only "play" can seat. Nothing makes it forget a game, so in a tournament ` +
        "it would know every hand from the earlier games of a deal, and no result could be reproduced.",
    );
  }
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    const isDenied = (error as NodeJS.ErrnoException).code === "EACCES";
    throw new UsageError(
      isDenied ? `There is no permission to read ${path}.` : `There is no file or folder ${path}.`,
    );
  }
}

/** Replaces each class by its submissions. */
export async function findSubmissions(game: Game, paths: readonly string[]): Promise<string[]> {
  paths.forEach(requireReadable);
  const found = (
    await Promise.all(paths.map((path) => submissionsAt(path, game.module.parameterModule)))
  ).flat();
  return found.filter(
    (path, index) => index === found.findIndex((other) => resolve(other) === resolve(path)),
  );
}

/** `team` settles which file is the main module. */
export async function checkAll(
  job: Job,
  paths: readonly string[],
  team?: string,
): Promise<CheckedSubmission[]> {
  if (paths.length === 0) throw new UsageError("No submission was given.");
  paths.forEach(requireReadable);
  if (team !== undefined) requireTeamName(team);
  const checked: CheckedSubmission[] = [];
  job.progress({ stage: "checking", done: 0, total: paths.length });
  await job.pool.withShare(job, async (share) => {
    const width = Math.min(share.width, Math.ceil(paths.length / SUBMISSIONS_PER_VALIDATOR));
    const results = inOrder(paths, width, async (path) => {
      const compiled = await compile(job.game, submissionAt(path), team, share);
      return {
        path,
        ...compiled,
        diagnostics: diagnosticsOn(job.settings.limits.clock, compiled.diagnostics),
      };
    });
    for await (const submission of results) {
      job.log.info(
        { path: submission.path, team: submission.team, accepted: Boolean(submission.player) },
        "checked",
      );
      job.progress({ stage: "checking", done: checked.push(submission), total: paths.length });
    }
  });
  return checked;
}

export function requireTeamName(team: string): void {
  if (isTeamName(team)) return;
  throw new UsageError(
    `"${team}" cannot be a team's name: it must have 1 to 64 letters and digits, such as T11.`,
  );
}

export function requireOneEach(submissions: readonly CheckedSubmission[]): void {
  const clashes = submissions.flatMap(({ team, path }, index) => {
    const earlier = submissions
      .slice(0, index)
      .find((other) => team !== null && sameName(other.team ?? "", team));
    return earlier ? [`Team ${team ?? ""} has two submissions: ${earlier.path} and ${path}.`] : [];
  });
  if (clashes.length > 0)
    throw new UsageError(`${clashes.join("\n")}\nRemove the one that should not count.`);
}

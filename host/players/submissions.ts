import { accessSync, constants } from "node:fs";
import { basename, resolve } from "node:path";
import { submissionsAt } from "../../validator/intake/class-folder.js";
import { isTeamName, sameName } from "../../validator/intake/names.js";
import type { Diagnostic } from "../../validator/types.js";
import { Validator } from "../../validator/validator.js";
import type { Game } from "../engine/game.js";
import { GAMES } from "../games/registry.js";
import { UsageError } from "../base/usage-error.js";
import { inParallel } from "../base/in-parallel.js";
import type { Player } from "../runner/types.js";
import { playerOf } from "./player.js";
import { contractOf } from "./kit.js";

export interface CheckedSubmission {
  path: string;
  /** null if the main module cannot be told. */
  team: string | null;
  diagnostics: Diagnostic[];
  /** Present if the submission is accepted. */
  entrant?: Player;
}

/** What a submission is reported under. */
export const labelOf = ({ team, path }: Pick<CheckedSubmission, "team" | "path">): string =>
  team ?? basename(resolve(path));

export const isRemoteName = (player: string): boolean => /^tcp:\/\//i.test(player);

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
export function findSubmissions(game: Game, paths: readonly string[]): string[] {
  paths.forEach(requireReadable);
  const found = paths.flatMap((path) => submissionsAt(path, game.module.parameterModule));
  return found.filter(
    (path, index) => index === found.findIndex((other) => resolve(other) === resolve(path)),
  );
}

export interface Submission {
  path: string;
  /** Settles which file is the main module. */
  team?: string | undefined;
}

export function checkSubmissions(
  game: Game,
  submissions: readonly Submission[],
  { workers, signal }: { workers: number; signal?: AbortSignal | undefined },
): AsyncGenerator<CheckedSubmission> {
  for (const { path, team } of submissions) {
    requireReadable(path);
    if (team !== undefined) requireTeamName(team);
  }
  // A validator takes a second to start and far less for each submission, so a few need only one.
  const width = Math.min(workers, Math.ceil(submissions.length / 4));
  const pool = { width, makeTool: () => new Validator(), signal };
  return inParallel(submissions, pool, (submission, validator) =>
    checkSubmission(game, submission, validator),
  );
}

export async function checkSubmission(
  game: Game,
  { path, team }: Submission,
  validator: Validator,
): Promise<CheckedSubmission> {
  const { accepted, ...verdict } = await validator.validate({ path, team, contract: contractOf(game) });
  if (!accepted)
    return { path, ...verdict, diagnostics: ofAnotherGame(game, verdict.diagnostics) ?? verdict.diagnostics };
  const { bundle, sourceHash, sourceFolder } = accepted;
  return {
    path,
    ...verdict,
    entrant: { ...playerOf(verdict.team ?? "", bundle, sourceHash), sourceFolder },
  };
}

/** All else that is wrong with a player of another game follows from that, and would mislead. */
function ofAnotherGame(game: Game, diagnostics: readonly Diagnostic[]): Diagnostic[] | undefined {
  for (const other of GAMES.filter((each) => each !== game)) {
    const found = diagnostics.find(
      ({ code, message }) => code === "forbidden-import" && message.includes(other.module.parameterModule),
    );
    const advice = `That is the module of ${other.title}, but the game here is ${game.title}. On the command line, add --game ${other.name}.`;
    if (found) return [{ ...found, advice }];
  }
  return undefined;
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

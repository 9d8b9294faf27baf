import { posix } from "node:path";
import { Refusal } from "../refusal.js";
import { isCourseName, isTeamName, moduleNameOf, sameName, teamNamed } from "./names.js";

export interface MainModule {
  team: string;
  path: string;
}

const FILES_SHOWN = 8;

const stemOf = (path: string): string => moduleNameOf(posix.basename(path)) ?? "";
const depthOf = (path: string): number => path.split("/").length;

/**
 * The file named like the team, if that is given; else the one named like the submission; else the only one
 * named like T11.ts. Of several copies the shallowest counts, so that a backup folder does no harm.
 * `files` come shallowest first.
 */
export function findMainModule(files: string[], submissionName: string, team?: string): MainModule | Refusal {
  const named = (name: string): string[] => files.filter((file) => sameName(stemOf(file), name));
  if (team !== undefined) return shallowest(named(team), team) ?? notFound(files, `${team}.ts`);

  const own = isTeamName(submissionName) ? named(submissionName) : [];
  const candidates = own.length > 0 ? own : files.filter((file) => isCourseName(stemOf(file)));
  const [first] = candidates;
  if (first === undefined) {
    return notFound(files, isCourseName(submissionName) ? `${submissionName}.ts` : "named like T11.ts");
  }
  if (candidates.some((file) => !sameName(stemOf(file), stemOf(first)))) return ambiguous(candidates);
  return shallowest(candidates, stemOf(first)) ?? ambiguous(candidates);
}

function shallowest(copies: string[], team: string): MainModule | Refusal | undefined {
  const [first, second] = copies;
  if (first === undefined) return undefined;
  if (second !== undefined && depthOf(second) === depthOf(first)) return ambiguous(copies);
  return { team: teamNamed(team), path: first };
}

function notFound(files: string[], expected: string): Refusal {
  const found = files.length === 0 ? "The submission is empty." : `The submission holds ${listed(files)}.`;
  return new Refusal(
    "no-main-module",
    `There is no main module ${expected}. ${found}`,
    "Name the file that exports the routines after your team, with the ending .ts, or give --team.",
  );
}

function ambiguous(candidates: string[]): Refusal {
  return new Refusal(
    "no-main-module",
    `Several files could be the main module: ${listed(candidates)}.`,
    "Keep only your team's own, once, or give --team. A folder of several teams must be given as a class.",
  );
}

function listed(files: string[]): string {
  const more = files.length - FILES_SHOWN;
  return files.slice(0, FILES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

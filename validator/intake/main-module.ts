// Which file of a submission is its main module. Only names decide that. Lists of files come shallowest first.
import { posix } from "node:path";
import { Refusal } from "../refusal.js";
import {
  coursePrefixOf,
  isArchiveName,
  isCourseName,
  isOtherArchiveName,
  isTeamName,
  mentions,
  moduleNameOf,
  sameName,
  teamNamed,
  withoutCopyMark,
  wordsOf,
} from "./names.js";

export interface MainModule {
  team: string;
  path: string;
}

const FILES_SHOWN = 8;
/** A module so named says nothing about its team. */
const NO_TEAM = /^(index|main|player|starter|.*Param)$/i;

/** The likely cause of a missing main module, by the files that are there instead. */
const ADVICE_BY_FILES: [(file: string) => boolean, string][] = [
  [isOtherArchiveName, "Only zips can be opened. Hand in the .ts files as they are, or packed as a zip."],
  [isArchiveName, "Hand in one zip, or unpack the zips and hand in their .ts files."],
  [(file) => /\.ts\.\w+$/i.test(file), "The name must end in .ts. Your editor may have added an ending."],
  [(file) => /\.[cm]?js$/i.test(file), "Hand in the TypeScript source, and not JavaScript."],
];

export const isFound = (main: MainModule | Refusal | undefined): main is MainModule =>
  main !== undefined && !(main instanceof Refusal);

const stemOf = (path: string): string => moduleNameOf(posix.basename(path)) ?? "";
const unmarkedStemOf = (path: string): string => stemOf(withoutCopyMark(posix.basename(path)));
const depthOf = (path: string): number => path.split("/").length;

/**
 * The file named like the team, if that is given; else the one named like the submission; else the only one
 * named like T11.ts. Undefined if there is none, and a `Refusal` if there are several.
 */
export function findMainModule(
  files: string[],
  submissionName: string,
  team?: string,
): MainModule | Refusal | undefined {
  // A copy such as "T11 (1).ts" counts only where the file itself is missing.
  return findBy(stemOf) ?? findBy(unmarkedStemOf);

  function findBy(nameOf: (file: string) => string): MainModule | Refusal | undefined {
    const wanted = team ?? submissionName;
    const own = isTeamName(wanted) ? files.filter((file) => sameName(nameOf(file), wanted)) : [];
    if (team !== undefined) return choose(own, () => team);
    if (own.length > 0) return choose(own, nameOf);
    const candidates = files.filter((file) => isCourseName(nameOf(file)));
    return choose(preferMentioned(candidates, nameOf, submissionName), nameOf);
  }
}

/**
 * For a team with a name such as Red, in a folder that a course site has named. Submodules begin with the team's
 * name, so the main module is the one whose name begins with no other's.
 */
export function guessMainModule(files: string[], submissionName: string): MainModule | Refusal | undefined {
  if (wordsOf(submissionName).some(isCourseName)) return undefined;
  const modules = files.filter((file) => {
    const name = unmarkedStemOf(file);
    return isTeamName(name) && !NO_TEAM.test(name) && coursePrefixOf(name) === undefined;
  });
  const names = new Set(modules.map(unmarkedStemOf));
  const isSubmodule = (name: string): boolean =>
    [...Array(name.length).keys()].some((length) => names.has(name.slice(0, length)));
  const candidates = modules.filter((file) => !isSubmodule(unmarkedStemOf(file)));
  const originals = candidates.filter((file) => stemOf(file) === unmarkedStemOf(file));
  const preferred = preferMentioned(
    originals.length > 0 ? originals : candidates,
    unmarkedStemOf,
    submissionName,
  );
  return choose(preferred, unmarkedStemOf);
}

function preferMentioned(
  files: string[],
  nameOf: (file: string) => string,
  submissionName: string,
): string[] {
  const mentioned = files.filter((file) => mentions(submissionName, nameOf(file)));
  return mentioned.length > 0 ? mentioned : files;
}

/** Of several copies the shallowest counts, so that a backup folder does no harm. */
function choose(candidates: string[], nameOf: (file: string) => string): MainModule | Refusal | undefined {
  const [first, second] = candidates;
  if (first === undefined) return undefined;
  const isClear =
    candidates.every((file) => sameName(nameOf(file), nameOf(first))) &&
    (second === undefined || depthOf(second) > depthOf(first));
  if (isClear) return { team: teamNamed(nameOf(first)), path: first };
  return new Refusal(
    "no-main-module",
    `Several files could be the main module: ${listed(candidates)}.`,
    "Keep only your team's own, once, or name the folder or zip after it.",
  );
}

export function noMainModule(files: string[], submissionName: string, team?: string): Refusal {
  const name = team ?? wordsOf(submissionName).find(isCourseName);
  const found = files.length === 0 ? "The submission is empty." : `The submission holds ${listed(files)}.`;
  const hasModules = files.some((file) => /(?<!\.d)\.ts$/i.test(file));
  const [, advice] = ADVICE_BY_FILES.find(([fits]) => !hasModules && files.some(fits)) ?? [];
  return new Refusal(
    "no-main-module",
    `There is no main module ${name === undefined ? "named like T11.ts" : `${teamNamed(name)}.ts`}. ${found}`,
    advice ?? "Name the file that exports the routines after your team, with the ending .ts.",
  );
}

function listed(files: string[]): string {
  const more = files.length - FILES_SHOWN;
  return files.slice(0, FILES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The course's own pattern: T11 for a team, L01 for a league. */
const COURSE_NAME = /^[TL]\d+$/i;
const TEAM_NAME = /^[\p{L}\p{N}]{1,64}$/u;
const COURSE_PREFIX = /^[TL]\d+/i;
/** What browsers, Explorer, Finder and course sites add to a name that is taken: " (1)", " - Copy", " 2" or "-1". */
const COPY_MARK = /(?<=.)(?: ?\(\d+\)|(?: -)? copy|[ -]\d+){1,3}(?=\.\w+$)/i;
const CLUTTER = /^(\..*|__MACOSX|node_modules)$/;

export const isCourseName = (name: string): boolean => COURSE_NAME.test(name);
/** T11 for "T11-report.pdf". */
export const coursePrefixOf = (name: string): string | undefined => COURSE_PREFIX.exec(name)?.[0];
export const isTeamName = (name: string): boolean => TEAM_NAME.test(name.normalize());

/** The name that modules go by, for a team's title: ProjectGroup1 for "Project Group 1". */
export function teamNameFor(title: string): string | undefined {
  const name = title.normalize().replace(/[^\p{L}\p{N}]/gu, "");
  if (!isTeamName(name)) return undefined;
  return isTeamName(title) ? title : name;
}

/** What operating systems and tools leave behind. */
export const isClutter = (name: string): boolean => CLUTTER.test(name);

/** Windows and macOS ignore case in file names, so students' spelling varies. */
export const sameName = (a: string, b: string): boolean => foldName(a) === foldName(b);

export const teamNamed = (name: string): string =>
  isCourseName(name) ? name.toUpperCase() : name.normalize();

/** `T11` for `T11.ts`; undefined for a file that is not TypeScript. */
export function moduleNameOf(fileName: string): string | undefined {
  return /^(.+)\.ts$/i.exec(fileName)?.[1];
}

/** T11.ts for "T11 (1).ts". */
export const withoutCopyMark = (fileName: string): string => fileName.replace(COPY_MARK, "");

/** Whether some words of `text` spell the name, as "sevens-project-group-1" spells ProjectGroup1. */
export function mentions(text: string, name: string): boolean {
  const words = wordsOf(foldName(text));
  const target = foldName(name);
  return words.some((_, start) => {
    let spelt = "";
    return words.slice(start).some((word) => (spelt += word) === target);
  });
}

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** What a copy's name begins with: T11 for "T11-old", "T11 copy" or "T11 (1)". */
export const originalName = (name: string): string => /^[\p{L}\p{M}\p{N}]*/u.exec(name)?.[0] ?? "";

export const isJsonName = (fileName: string): boolean => /\.json$/i.test(fileName);
export const isArchiveName = (fileName: string): boolean => /\.zip$/i.test(fileName);
export const isOtherArchiveName = (fileName: string): boolean =>
  /\.(rar|7z|tar|t?gz|bz2|xz)$/i.test(fileName);

/** T11Core belongs to T11, but not to T1. */
export function belongsTo(team: string, moduleName: string): boolean {
  if (!foldName(moduleName).startsWith(foldName(team))) return false;
  return !isCourseName(team) || !/^\d/.test(moduleName.slice(team.length));
}

/** Two names that `sameName` takes as one fold to the same text. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

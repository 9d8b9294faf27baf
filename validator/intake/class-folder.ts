import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { MAX_SOURCE_BYTES } from "../limits.js";
import { Refusal } from "../refusal.js";
import { decodeText } from "./decode.js";
import { filesOf } from "./file-tree.js";
import { folderTree } from "./folder-tree.js";
import { findMainModule } from "./main-module.js";
import {
  belongsTo,
  isArchiveName,
  isClutter,
  isCourseName,
  isOtherArchiveName,
  isTeamName,
  moduleNameOf,
  sameName,
} from "./names.js";

/** Something that lies directly in a folder. */
interface Member {
  name: string;
  path: string;
  kind: "folder" | "archive" | "module" | "other";
  /** Its team, as far as names alone tell. */
  team?: string;
  /** For a folder, the names of the modules anywhere in it. */
  modules: string[];
}

const COURSE_PREFIX = /^[TL]\d+/i;
const SUPPORT_FILE = /\.(d|test|spec|config)\.ts$/i;

/**
 * The submissions at `path`: those of a class, or else `path` itself.
 * Whatever looks like a team's attempt is kept, so that it gets a reason instead of going missing.
 */
export function submissionsAt(path: string, parameterModule: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const members = readdirSync(path)
    .filter(
      (name) => !isClutter(name) && !SUPPORT_FILE.test(name) && !sameName(name, `${parameterModule}.ts`),
    )
    .sort()
    .flatMap((name) => describe(join(path, name)));
  const own = members.filter((member) => !isPartOfAnother(member, members));
  return isClass(basename(resolve(path)), own) ? own.filter(isAttempt).map((member) => member.path) : [path];
}

function describe(path: string): Member[] {
  const name = basename(path);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const files = filesOf(folderTree(path));
    const main = findMainModule(files, name);
    const byName = isCourseName(name) || files.some(isArchiveName) ? name : undefined;
    const modules = files.flatMap((file) => moduleNameOf(basename(file)) ?? []);
    return [{ name, path, kind: "folder", team: main instanceof Refusal ? byName : main.team, modules }];
  }
  if (!stats?.isFile()) return [];
  if (isArchiveName(name))
    return [{ name, path, kind: "archive", team: name.slice(0, -".zip".length), modules: [] }];
  const moduleName = moduleNameOf(name);
  if (moduleName === undefined) return [{ name, path, kind: "other", modules: [] }];
  return [{ name, path, kind: "module", team: isTeamName(moduleName) ? moduleName : undefined, modules: [] }];
}

/** T11Core.ts beside T11.ts, or T11-report.pdf beside T11.zip. */
function isPartOfAnother(member: Member, members: Member[]): boolean {
  if (member.kind === "other") {
    const prefix = COURSE_PREFIX.exec(member.name)?.[0] ?? "";
    return members.some(({ team }) => team !== undefined && sameName(team, prefix));
  }
  const moduleName = moduleNameOf(member.name);
  if (member.kind !== "module" || moduleName === undefined) return false;
  return members.some(({ kind, team }) => {
    if (kind !== "module" || team === undefined || sameName(team, moduleName)) return false;
    if (!belongsTo(team, moduleName)) return false;
    // RedFox.ts may be a team of its own beside Red.ts, unless Red's files import it.
    const family = members.filter((other) => other.kind === "module" && belongsTo(team, other.name));
    return isCourseName(team) || family.some((other) => imports(other.path, moduleName));
  });
}

function imports(path: string, moduleName: string): boolean {
  if (statSync(path).size > MAX_SOURCE_BYTES) return false;
  const specifiers = decodeText(readFileSync(path)).matchAll(/["']\.\/([^"'\n]+?)(?:\.[jt]s)?["']/g);
  return [...specifiers].some(([, name = ""]) => sameName(name, moduleName));
}

function isClass(folderName: string, members: Member[]): boolean {
  // A file in one team's own folder must not turn the whole class into that team's submission.
  const isTeamFolder = ({ name, team }: Member): boolean => team !== undefined && sameName(team, name);
  const holdsOwnMain = members.some((member) =>
    member.kind === "module"
      ? sameName(member.name, `${folderName}.ts`)
      : !isTeamFolder(member) && member.modules.some((name) => sameName(name, folderName)),
  );
  if (holdsOwnMain) return false;

  // Beside one T11.ts, a helpers.ts, a lib/lib.ts or an old.zip is a stray, not a second team.
  const teams = new Set(members.flatMap(({ team }) => team?.toUpperCase() ?? []));
  const [onlyCourseTeam, ...otherCourseTeams] = [...teams].filter(isCourseName);
  if (onlyCourseTeam === undefined || otherCourseTeams.length > 0) return teams.size > 1;
  const isLoose = members.some(({ kind, team }) => kind === "module" && sameName(team ?? "", onlyCourseTeam));
  return (
    !isLoose &&
    members.some(
      (other) => other.kind !== "module" && !sameName(other.team ?? onlyCourseTeam, onlyCourseTeam),
    )
  );
}

function isAttempt({ kind, name }: Member): boolean {
  return kind !== "other" || COURSE_PREFIX.test(name) || isOtherArchiveName(name);
}

import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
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
export async function submissionsAt(path: string, parameterModule: string): Promise<string[]> {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path)
    .filter(
      (name) => !isClutter(name) && !SUPPORT_FILE.test(name) && !sameName(name, `${parameterModule}.ts`),
    )
    .sort();
  const members = (await Promise.all(names.map((name) => describe(join(path, name))))).flat();
  const own = members.filter((member) => !isPartOfAnother(member, members));
  const name = basename(resolve(path));
  if (isClass(name, own)) return own.filter(isAttempt).map((member) => member.path);

  // Unpacking a download often wraps the class in one more folder.
  const [wrapped, ...others] = own.filter(isAttempt);
  const mayWrap = wrapped?.kind === "folder" && others.length === 0 && !holdsModule(wrapped, name);
  const inner =
    mayWrap && !lstatSync(wrapped.path).isSymbolicLink()
      ? await submissionsAt(wrapped.path, parameterModule)
      : [];
  return inner.length > 1 ? inner : [path];
}

async function describe(path: string): Promise<Member[]> {
  const name = basename(path);
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isDirectory()) {
    const files = await filesOf(folderTree(path));
    const main = findMainModule(files, name);
    const byName = isCourseName(name) || files.some(isArchiveName) ? name : undefined;
    const modules = files.flatMap((file) => moduleNameOf(basename(file)) ?? []);
    return [{ name, path, kind: "folder", team: main instanceof Refusal ? byName : main.team, modules }];
  }
  // A broken link is kept, so that its team does not go missing unnoticed.
  if (stats && !stats.isFile()) return [];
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
    if (isCourseName(team) && member.team !== undefined) return true;
    // Beside Red.ts, Reddy.ts is a team. So is RedFox.ts, unless Red's files import it.
    if (!isCourseName(team) && /^\p{Ll}/u.test(moduleName.slice(team.length))) return false;
    return members.some(
      (other) => other.kind === "module" && belongsTo(team, other.name) && imports(other.path, moduleName),
    );
  });
}

function imports(path: string, moduleName: string): boolean {
  if (!existsSync(path) || statSync(path).size > MAX_SOURCE_BYTES) return false;
  const specifiers = decodeText(readFileSync(path)).matchAll(/["']\.\/([^"'\n]+?)(?:\.[jt]s)?["']/g);
  return [...specifiers].some(([, name = ""]) => sameName(name, moduleName));
}

const holdsModule = ({ modules }: Member, name: string): boolean =>
  modules.some((module) => sameName(module, name));

const isNamedForItsTeam = ({ name, team }: Member): boolean =>
  sameName(team ?? "", name.replace(/\.zip$/i, ""));

function isClass(folderName: string, members: Member[]): boolean {
  const teams = new Set(members.flatMap(({ team }) => team?.toUpperCase() ?? []));
  const courseTeams = [...teams].filter(isCourseName).length;
  // A file in one team's own folder must not turn the whole class into that team's submission.
  const mayBeWrapped = courseTeams < 2 || isCourseName(folderName);
  const holdsOwnMain = members.some((member) =>
    member.kind === "module"
      ? sameName(member.name, `${folderName}.ts`)
      : mayBeWrapped && !isNamedForItsTeam(member) && holdsModule(member, folderName),
  );
  if (holdsOwnMain) return false;
  if (courseTeams !== 1) return teams.size > 1;

  // Beside one T11.ts, a helpers.ts or a backup/T11.ts is a stray. A class has folders or zips named for teams.
  const packed = members.filter((member) => member.kind !== "module" && isNamedForItsTeam(member));
  return packed.length > 1 || (packed.some(({ team = "" }) => isCourseName(team)) && teams.size > 2);
}

function isAttempt({ kind, name }: Member): boolean {
  return kind !== "other" || COURSE_PREFIX.test(name) || isOtherArchiveName(name);
}

// Tells a class from one team's submission, and finds the submissions in it.
import { lstatSync } from "node:fs";
import { posix } from "node:path";
import { decodeText } from "../intake/decode.js";
import { filesOf } from "../intake/file-tree.js";
import { findMainModule, guessMainModule, isFound } from "../intake/main-module.js";
import {
  belongsTo,
  coursePrefixOf,
  isArchiveName,
  isCourseName,
  isOtherArchiveName,
  isTeamName,
  moduleNameOf,
  sameName,
  withoutCopyMark,
} from "../intake/names.js";
import { MAX_SOURCE_BYTES } from "../limits.js";
import { Refusal } from "../refusal.js";
import { membersOf, type Place, unzipped } from "./place.js";
import { type Found, gatherUploads } from "./uploads.js";

export interface Contents {
  submissions: Found[];
  /** All its files and folders, whether a submission has them or not. */
  members: Place[];
  /** Why a zip was too large to be looked into, and so counts as one submission. */
  excess?: string;
}

/** What names alone tell of something that lies directly in a folder. */
interface Member {
  found: Found;
  name: string;
  kind: "folder" | "archive" | "module" | "other";
  team?: string | undefined;
  /** For a folder, the team that it would be taken for if there is no better one. */
  likelyTeam?: string | undefined;
  /** For a folder, the names of the modules anywhere in it. */
  modules?: string[];
  /** For a module, the names of those that it imports from beside it. */
  imports?: string[];
}

const SUPPORT_FILE = /\.(d|test|spec|config)\.ts$/i;

/**
 * The submissions of a class, or else `place` itself.
 * Whatever looks like a team's attempt is kept, so that it gets a reason instead of going missing.
 */
export async function findSubmissions(place: Place, parameterModule: string): Promise<Contents> {
  const itself = { submissions: [place], members: [place] };
  try {
    return (await classAt(await opened(place), parameterModule)) ?? itself;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.diagnostic.code === "too-large" ? { ...itself, excess: error.message } : itself;
  }
}

/** Only a zip on disk is opened here. Those within it are teams', and are left to the confined validator. */
async function opened(place: Place): Promise<Place> {
  const isZipOnDisk =
    place.file !== undefined && isArchiveName(place.name) && place.path === place.pathOnDisk;
  return isZipOnDisk ? unzipped(place) : place;
}

async function classAt(folder: Place, parameterModule: string): Promise<Contents | undefined> {
  if (!folder.isFolder) return undefined;
  const members = await membersOf(folder);
  const candidates = (await gatherUploads(members)).filter(
    ({ name }) => !SUPPORT_FILE.test(name) && !sameName(name, `${parameterModule}.ts`),
  );
  const described: Member[] = [];
  for (const found of candidates) described.push(await describe(found));
  const own = described.filter((member) => !isPartOfAnother(member, described));
  const attempts = own.filter(isAttempt).map(({ found }) => found);
  if (isClass(folder.name, own)) return { submissions: attempts, members };

  // A download often wraps the class in one more folder.
  const [only, ...others] = attempts;
  if (!only || others.length > 0 || isLink(only)) return undefined;
  const wrapped = await opened(only);
  if (holdsModule(await describe(wrapped), folder.name)) return undefined;
  const inner = await classAt(wrapped, parameterModule);
  const beside = members.filter(({ path }) => path !== only.path);
  return inner && { ...inner, members: [...inner.members, ...beside] };
}

/** A link might lead back to its own folder, and the search would never end. */
const isLink = ({ path, pathOnDisk }: Place): boolean =>
  path === pathOnDisk && lstatSync(path).isSymbolicLink();

async function describe(found: Found): Promise<Member> {
  const { name, tree, isFolder } = found;
  if (isFolder) {
    const files = await filesOf(tree);
    const [main, guessed] = [findMainModule(files, name), guessMainModule(files, name)];
    const byName = isCourseName(name) || files.some(isArchiveName) ? name : undefined;
    return {
      found,
      name,
      kind: "folder",
      team: isFound(main) ? main.team : byName,
      likelyTeam: isFound(guessed) ? guessed.team : undefined,
      modules: files.flatMap((file) => moduleNameOf(posix.basename(file)) ?? []),
    };
  }
  if (isArchiveName(name)) return { found, name, kind: "archive", team: name.slice(0, -".zip".length) };
  const moduleName = moduleNameOf(withoutCopyMark(name));
  if (moduleName === undefined) return { found, name, kind: "other" };
  const team = isTeamName(moduleName) ? moduleName : undefined;
  return { found, name, kind: "module", team, imports: await importsOf(found) };
}

async function importsOf({ tree, file }: Place): Promise<string[]> {
  if (file === undefined || (await tree.sizeOf(file)) > MAX_SOURCE_BYTES) return [];
  // The file's own check says why it cannot be read.
  const bytes = await tree.read(file).catch(() => Buffer.alloc(0));
  const specifiers = decodeText(bytes).matchAll(/["']\.\/([^"'\n]+?)(?:\.[jt]s)?["']/g);
  return [...specifiers].map(([, name = ""]) => name);
}

/** T11Core.ts beside T11.ts, or T11-report.pdf beside T11.zip. */
function isPartOfAnother(member: Member, members: Member[]): boolean {
  if (member.kind === "other") {
    const prefix = coursePrefixOf(member.name) ?? "";
    return members.some(({ team }) => team !== undefined && sameName(team, prefix));
  }
  const moduleName = member.team ?? moduleNameOf(member.name);
  if (member.kind !== "module" || moduleName === undefined) return false;
  return members.some(({ kind, team }) => {
    if (kind !== "module" || team === undefined || sameName(team, moduleName)) return false;
    if (!belongsTo(team, moduleName)) return false;
    if (isCourseName(team) && member.team !== undefined) return true;
    // Beside Red.ts, Reddy.ts is a team. So is RedFox.ts, unless Red's files import it.
    if (!isCourseName(team) && /^\p{Ll}/u.test(moduleName.slice(team.length))) return false;
    return members.some(
      ({ name, imports = [] }) => belongsTo(team, name) && imports.some((each) => sameName(each, moduleName)),
    );
  });
}

const holdsModule = ({ modules = [] }: Member, name: string): boolean =>
  modules.some((module) => sameName(module, name));

const isNamedForItsTeam = ({ name, team }: Member): boolean =>
  sameName(team ?? "", name.replace(/\.zip$/i, ""));

const teamsOf = (names: (string | undefined)[]): string[] => [
  ...new Set(names.flatMap((name) => name?.toUpperCase() ?? [])),
];

function isClass(folderName: string, members: Member[]): boolean {
  const uploads = members.filter(({ found, team, likelyTeam }) => found.sent && (team ?? likelyTeam));
  const teams = teamsOf(members.map(({ team }) => team));
  const courseTeams = teams.filter(isCourseName).length;
  // A file in one team's own folder must not turn the whole class into that team's submission.
  const mayBeWrapped = (courseTeams < 2 || isCourseName(folderName)) && uploads.length < 2;
  const holdsOwnMain = members.some((member) =>
    member.kind === "module"
      ? sameName(member.name, `${folderName}.ts`)
      : mayBeWrapped && !isNamedForItsTeam(member) && holdsModule(member, folderName),
  );
  if (holdsOwnMain) return false;
  if (uploads.length > 1 || courseTeams > 1) return true;
  if (uploads.length === 1 && members.every(({ found, kind }) => found.sent ?? kind === "other")) return true;
  if (courseTeams === 0) return teamsOf(members.map(({ team, likelyTeam }) => team ?? likelyTeam)).length > 1;

  // Beside one T11.ts, a helpers.ts or a backup/T11.ts is a stray. A class has folders or zips named for teams.
  const packed = members.filter((member) => member.kind !== "module" && isNamedForItsTeam(member));
  return packed.length > 1 || (packed.some(({ team = "" }) => isCourseName(team)) && teams.length > 2);
}

function isAttempt({ kind, name }: Member): boolean {
  return kind !== "other" || coursePrefixOf(name) !== undefined || isOtherArchiveName(name);
}

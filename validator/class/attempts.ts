// Tells from the names in a folder whether it is a class or one team's submission.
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
import { openSubmission } from "../intake/open-submission.js";
import { MAX_SOURCE_BYTES } from "../limits.js";
import { unlessRefusal } from "../refusal.js";
import type { Place } from "./place.js";
import type { Found } from "./uploads.js";

export interface Attempts {
  /** Whatever looks like a team's attempt, so that it gets a reason instead of going missing. */
  attempts: Found[];
  isClass: boolean;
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

export async function attemptsIn(folderName: string, candidates: readonly Found[]): Promise<Attempts> {
  const described: Member[] = [];
  for (const found of candidates) described.push(await describe(found));
  const members = described.filter((member) => !isPartOfAnother(member, described)).filter(isAttempt);
  const attempts = members.map(({ found }) => found);
  if (holdsOwnMain(folderName, members)) return { attempts, isClass: false };
  return { attempts, isClass: isNamedLikeClass(members) || (await holdTwoTeams(attempts)) };
}

export const holdsModule = async (place: Place, name: string): Promise<boolean> =>
  hasModule(await describe(place), name);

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

const hasModule = ({ modules = [] }: Member, name: string): boolean =>
  modules.some((module) => sameName(module, name));

const isNamedForItsTeam = ({ name, team }: Member): boolean =>
  sameName(team ?? "", name.replace(/\.zip$/i, ""));

const teamsOf = (names: (string | undefined)[]): string[] => [
  ...new Set(names.flatMap((name) => name?.toUpperCase() ?? [])),
];

const courseTeamsOf = (members: Member[]): number =>
  teamsOf(members.map(({ team }) => team)).filter(isCourseName).length;
const isUpload = ({ found, team, likelyTeam }: Member): boolean =>
  Boolean(found.sent && (team ?? likelyTeam));

function holdsOwnMain(folderName: string, members: Member[]): boolean {
  // A file in one team's own folder must not turn the whole class into that team's submission.
  const mayBeWrapped =
    (courseTeamsOf(members) < 2 || isCourseName(folderName)) && members.filter(isUpload).length < 2;
  return members.some((member) =>
    member.kind === "module"
      ? sameName(member.name, `${folderName}.ts`)
      : mayBeWrapped && !isNamedForItsTeam(member) && hasModule(member, folderName),
  );
}

function isNamedLikeClass(members: Member[]): boolean {
  const teams = teamsOf(members.map(({ team }) => team));
  if (courseTeamsOf(members) > 1) return true;
  // Beside T11.ts, old_2026_10_15.zip is a backup, though Canvas might have named it so.
  if (members.some(isUpload) && courseTeamsOf(members.filter(({ found }) => !found.sent)) === 0) return true;
  if (courseTeamsOf(members) === 0)
    return teamsOf(members.map(({ team, likelyTeam }) => team ?? likelyTeam)).length > 1;

  // Beside one T11.ts, a helpers.ts or a backup/T11.ts is a stray. A class has folders or zips named for teams.
  const packed = members.filter(
    (member) => member.kind !== "module" && !member.found.sent && isNamedForItsTeam(member),
  );
  return packed.length > 1 || (packed.some(({ team = "" }) => isCourseName(team)) && teams.length > 2);
}

/** The last resort is to look into the zips: final.zip beside T12.ts may be a backup, or another team. */
async function holdTwoTeams(attempts: readonly Found[]): Promise<boolean> {
  if (attempts.length < 2) return false;
  const teams: (string | undefined)[] = [];
  for (const attempt of attempts) teams.push((await openSubmission(attempt).catch(unlessRefusal))?.main.team);
  return teamsOf(teams).filter(isCourseName).length > 1;
}

function isAttempt({ kind, name }: Member): boolean {
  return kind !== "other" || coursePrefixOf(name) !== undefined || isOtherArchiveName(name);
}

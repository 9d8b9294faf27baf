// Finds the submissions in a class, however it is wrapped or zipped.
import { lstatSync } from "node:fs";
import { isArchiveName, moduleNameOf, sameName } from "../intake/names.js";
import { Refusal, unlessRefusal } from "../refusal.js";
import { attemptsIn, holdsModule } from "./attempts.js";
import { membersOf, type Place, unzipped } from "./place.js";
import { readSiteName } from "./sites.js";
import { type Found, gatherUploads } from "./uploads.js";

export interface Contents {
  submissions: Found[];
  /** All its files and folders, whether a submission has them or not. */
  members: Place[];
  /** Why a zip was too large to be looked into, and so counts as one submission. */
  excess?: string;
}

const SUPPORT_FILE = /\.(d|test|spec|config)\.ts$/i;

/** The submissions of a class, or else `place` itself. */
export async function findSubmissions(place: Place, parameterModule: string): Promise<Contents> {
  const itself = { submissions: [place], members: [place] };
  try {
    return (await classAt(await opened(place), parameterModule)) ?? itself;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.diagnostic.code === "too-large" ? { ...itself, excess: error.message } : itself;
  }
}

/** Only a zip on disk can be a class. Those within it are teams'. */
async function opened(place: Place): Promise<Place> {
  const isZipOnDisk =
    place.file !== undefined && isArchiveName(place.name) && place.path === place.pathOnDisk;
  return isZipOnDisk ? unzipped(place) : place;
}

async function classAt(folder: Place, parameterModule: string): Promise<Contents | undefined> {
  if (!folder.isFolder) return undefined;
  const { submissions: candidates, members } = await contentsOf(folder);
  const { attempts, isClass } = await attemptsIn(
    folder.name,
    candidates.filter(({ name }) => !SUPPORT_FILE.test(name) && !sameName(name, `${parameterModule}.ts`)),
  );
  if (isClass) return { submissions: attempts, members };

  // A download often wraps the class in one more folder.
  const [only, ...others] = attempts;
  if (!only || others.length > 0 || isLink(only)) return undefined;
  const wrapped = await opened(only);
  if (await holdsModule(wrapped, folder.name)) return undefined;
  const inner = await classAt(wrapped, parameterModule);
  const beside = members.filter(({ path }) => path !== only.path);
  return inner && { ...inner, members: [...inner.members, ...beside] };
}

/** What lies in a folder, with each site's download among it opened: there may be one for each section. */
async function contentsOf(folder: Place): Promise<Contents> {
  const own = await membersOf(folder);
  const contents = { submissions: [] as Found[], members: own };
  for (const found of await gatherUploads(own)) {
    const download = found.sent ? undefined : await downloadAt(found);
    contents.submissions.push(...(download?.submissions ?? [found]));
    if (download)
      contents.members = contents.members.flatMap((member) =>
        member.path === found.path ? download.members : member,
      );
  }
  return contents;
}

async function downloadAt(place: Place): Promise<Contents | undefined> {
  const folder = await opened(place).catch(unlessRefusal);
  if (!folder?.isFolder) return undefined;
  const members = await membersOf(folder);
  const submissions = await gatherUploads(members);
  const senders = new Set(submissions.map(({ sent }) => sent?.sender));
  // A team's own folder may have files with such names too, but it has a module without one.
  const hasModule = members.some(({ name }) => moduleNameOf(name) !== undefined && !readSiteName(name));
  senders.delete(undefined);
  return senders.size > 1 && !hasModule ? { submissions, members } : undefined;
}

/** A link might lead back to its own folder, and the search would never end. */
const isLink = ({ path, pathOnDisk }: Place): boolean =>
  path === pathOnDisk && lstatSync(path).isSymbolicLink();

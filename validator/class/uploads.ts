// Puts together what a course site took apart: the files that one student or group uploaded at one time.
import { dirname, join } from "node:path";
import { type TreeFile, treeOf } from "../intake/file-tree.js";
import { findMainModule, isFound } from "../intake/main-module.js";
import { isArchiveName, moduleNameOf } from "../intake/names.js";
import type { Place } from "./place.js";
import { readSiteName, type SiteName } from "./sites.js";

/** What may be a team's submission. */
export interface Found extends Place {
  /** Who uploaded it and when, if a course site's name for it tells. */
  sent?: Pick<SiteName, "sender" | "time">;
}

interface SiteFile extends SiteName {
  place: Place;
  file: string;
}

/** Files with a site's names become a folder for each upload. All else stays as it is. */
export async function gatherUploads(members: readonly Place[]): Promise<Found[]> {
  const whole: Found[] = [];
  const uploads = new Map<string, [SiteFile, ...SiteFile[]]>();
  for (const place of members) {
    const name = readSiteName(place.name);
    // A name tells senders apart only within its own download.
    const sent = name && { ...name, sender: join(dirname(place.path), name.sender) };
    if (!sent || place.file === undefined) whole.push({ ...place, ...(sent && { sent }) });
    else
      uploads.set(sent.upload, [{ ...sent, place, file: place.file }, ...(uploads.get(sent.upload) ?? [])]);
  }
  return [...whole, ...(await Promise.all([...uploads.values()].map(uploadOf)))];
}

async function uploadOf(parts: [SiteFile, ...SiteFile[]]): Promise<Found> {
  const byName = new Map<string, SiteFile>();
  for (const part of parts.toSorted((a, b) => a.number - b.number))
    for (const name of part.fileNames) byName.set(name, part);
  const files = new Map<string, TreeFile>();
  for (const [name, { place, file, fileNames }] of byName) {
    // Nothing refers to a zip by its name, and a second name would make it two zips.
    if (isArchiveName(name) && name !== fileNames[0]) continue;
    files.set(name, { size: await place.tree.sizeOf(file), read: () => place.tree.read(file) });
  }

  // The upload goes by the path of its most telling file, from which `findPlace` finds it again.
  const [sent] = parts;
  const names = [...files.keys()].sort();
  const main = findMainModule(names, sent.prefix);
  const telling =
    (isFound(main) ? main.path : undefined) ??
    names.find(isArchiveName) ??
    names.find((name) => moduleNameOf(name) !== undefined);
  const { path, pathOnDisk } = (byName.get(telling ?? "") ?? sent).place;
  const pathOf = (file: string): string => byName.get(file)?.place.path ?? file;
  return { name: sent.prefix, tree: treeOf(files), path, isFolder: true, pathOnDisk, pathOf, sent };
}

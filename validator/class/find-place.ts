import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findFile } from "../intake/file-tree.js";
import { isArchiveName, moduleNameOf } from "../intake/names.js";
import { unlessRefusal } from "../refusal.js";
import { membersOf, type Place, placeOnDisk, unzipped } from "./place.js";
import { readSiteName } from "./sites.js";
import { gatherUploads } from "./uploads.js";

/** The submission that a class knows by this path, so that each path that Cardroom prints can be given back. */
export async function findPlace(path: string, team?: string): Promise<Place> {
  const place = (await placeAt(path)) ?? placeOnDisk(path);
  const isLooseUpload = !place.isFolder && moduleNameOf(place.name) !== undefined && readSiteName(place.name);
  if (!isLooseUpload) return place;
  const upload = (await gatherUploads(await membersAt(dirname(path)))).find(
    (found) => found.path === join(path),
  );
  if (!upload) return place;
  // With a team, any lone file is its main module, whatever it is named.
  const isMain = team !== undefined && (await findFile(upload.tree, `${team}.ts`)) === undefined;
  return isMain ? place : { ...upload, path };
}

async function placeAt(path: string): Promise<Place | undefined> {
  if (existsSync(path)) return placeOnDisk(path);
  if (!liesInZip(path)) return undefined;
  return (await membersAt(dirname(path))).find(({ name }) => name === basename(path));
}

function liesInZip(path: string): boolean {
  const parent = dirname(path);
  if (existsSync(parent)) return isArchiveName(parent) && statSync(parent).isFile();
  return parent !== path && liesInZip(parent);
}

async function membersAt(path: string): Promise<Place[]> {
  const place = await placeAt(path);
  const folder = place?.isFolder ? place : place && (await unzipped(place).catch(unlessRefusal));
  return folder ? membersOf(folder) : [];
}

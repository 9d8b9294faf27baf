import { readFile, stat } from "node:fs/promises";
import { basename, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { messageOf } from "../../sandbox/host-error.js";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MEGABYTE } from "../limits.js";
import { Refusal } from "../refusal.js";
import { byName, type FileTree } from "./file-tree.js";

const PACK_AGAIN = "Pack your .ts files into a new, ordinary zip without a password.";
const PACK_LESS = "Pack only your .ts files: leave out node_modules, .git and build output.";
const MAX_PATH_LENGTH = 1024;

/** Nothing is written to disk, and a file is unpacked only when it is read. */
export async function zipTree(path: string): Promise<FileTree> {
  const name = basename(path);
  const { size } = await stat(path);
  if (size > MAX_ARCHIVE_BYTES) {
    const sizes = `${(size / MEGABYTE).toFixed(1)} MB; the limit is ${MAX_ARCHIVE_BYTES / MEGABYTE} MB`;
    throw new Refusal("too-large", `${name} takes ${sizes}.`, PACK_LESS);
  }
  const bytes = await readFile(path);
  try {
    // Names are decoded here, since yauzl refuses a whole archive for the "/" entry that some tools add.
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    return treeOf(zip, await entriesOf(zip, name));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isZip = bytes.toString("latin1", 0, 2) === "PK";
    const problem = isZip ? `is a damaged or incomplete zip (${messageOf(error)})` : "is not a zip archive";
    throw new Refusal("archive", `${name} ${problem}.`, PACK_AGAIN);
  }
}

async function entriesOf(zip: ZipFile, archiveName: string): Promise<Map<string, Entry>> {
  if (zip.entryCount > MAX_ARCHIVE_ENTRIES) {
    const counts = `${zip.entryCount} files; the limit is ${MAX_ARCHIVE_ENTRIES}`;
    throw new Refusal("too-large", `${archiveName} holds ${counts}.`, PACK_LESS);
  }
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const name = yauzl.getFileNameLowLevel(
      entry.generalPurposeBitFlag,
      entry.fileNameRaw,
      entry.extraFields,
      false,
    );
    if (name.endsWith("/") || name.length > MAX_PATH_LENGTH) continue;
    if (name.split("/").includes("..")) {
      throw new Refusal("archive", `The path ${name} leads out of the zip archive.`, PACK_AGAIN);
    }
    entries.set(posix.join(".", name), entry);
  }
  return entries;
}

function treeOf(zip: ZipFile, entries: Map<string, Entry>): FileTree {
  const folders = new Map<string, Map<string, boolean>>();
  for (const file of entries.keys()) {
    for (let path = file; path !== "."; path = posix.dirname(path)) {
      const members = folders.get(posix.dirname(path)) ?? new Map<string, boolean>();
      const isKnown = members.size > 0;
      folders.set(posix.dirname(path), members.set(posix.basename(path), path !== file));
      if (isKnown) break;
    }
  }

  function entryAt(file: string): Entry {
    const entry = entries.get(file);
    if (!entry) throw new Error(`The archive has no file ${file}`);
    return entry;
  }

  return {
    list: (folder) =>
      [...(folders.get(folder) ?? [])].map(([name, isFolder]) => ({ name, isFolder })).sort(byName),
    sizeOf: (file) => entryAt(file).uncompressedSize,
    read: (file) => unpack(zip, entryAt(file), file),
  };
}

async function unpack(zip: ZipFile, entry: Entry, file: string): Promise<Buffer> {
  try {
    if (entry.isEncrypted()) throw new Error("it is protected by a password");
    // yauzl stops an entry that grows past the size that it declared.
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error("its checksum is wrong");
    return bytes;
  } catch (error) {
    throw new Refusal("archive", `${file} cannot be read from the zip: ${messageOf(error)}.`, PACK_AGAIN);
  }
}

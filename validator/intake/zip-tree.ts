import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { messageOf } from "../../sandbox/host-error.js";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MEGABYTE } from "../limits.js";
import { Refusal } from "../refusal.js";
import { type FileTree, type TreeFile, treeOf } from "./file-tree.js";

const PACK_AGAIN = "Pack your source files into a new, ordinary zip without a password.";
const PACK_LESS = "Pack only your source files: leave out node_modules, .git and build output.";
const MAX_PATH_LENGTH = 1024;
const NAMES_ARE_UTF8 = 0x800;

/** Nothing is written to disk, and a file is unpacked only when it is read. */
export async function zipTree(
  tree: FileTree,
  file: string,
  { name = posix.basename(file), maxBytes = MAX_ARCHIVE_BYTES } = {},
): Promise<FileTree> {
  const size = await tree.sizeOf(file);
  if (size > maxBytes) {
    const sizes = `${(size / MEGABYTE).toFixed(1)} MB; the limit is ${maxBytes / MEGABYTE} MB`;
    throw new Refusal("too-large", `${name} takes ${sizes}.`, PACK_LESS);
  }
  const bytes = await tree.read(file);
  try {
    // Names are decoded here, since yauzl refuses a whole archive for the "/" entry that some tools add.
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    return treeOf(await filesIn(zip, name));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isZip = bytes.toString("latin1", 0, 2) === "PK";
    const problem = isZip ? `is a damaged or incomplete zip (${messageOf(error)})` : "is not a zip archive";
    throw new Refusal("archive", `${name} ${problem}.`, PACK_AGAIN);
  }
}

async function filesIn(zip: ZipFile, archiveName: string): Promise<Map<string, TreeFile>> {
  if (zip.entryCount > MAX_ARCHIVE_ENTRIES) {
    const counts = `${zip.entryCount} files; the limit is ${MAX_ARCHIVE_ENTRIES}`;
    throw new Refusal("too-large", `${archiveName} holds ${counts}.`, PACK_LESS);
  }
  const files = new Map<string, TreeFile>();
  for await (const entry of zip.eachEntry()) {
    const name = yauzl.getFileNameLowLevel(
      // Finder and Info-ZIP write names in UTF-8 without saying so.
      isUtf8(entry.fileNameRaw) ? NAMES_ARE_UTF8 : entry.generalPurposeBitFlag,
      entry.fileNameRaw,
      entry.extraFields,
      false,
    );
    if (name.endsWith("/") || name.length > MAX_PATH_LENGTH) continue;
    if (name.split("/").includes("..")) {
      throw new Refusal("archive", `The path ${name} leads out of the zip archive.`, PACK_AGAIN);
    }
    const path = posix.join(".", name);
    files.set(path, { size: entry.uncompressedSize, read: () => unpack(zip, entry, path) });
  }
  return files;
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

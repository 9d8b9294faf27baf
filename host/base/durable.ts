import { type FileHandle, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export const UNFINISHED_SUFFIX = ".unfinished";

/** After a crash at any point, the file is either the old one or the new one. */
export async function writeWhole(path: string, text: string | AsyncIterable<string>): Promise<void> {
  try {
    await withFile(path + UNFINISHED_SUFFIX, "w", async (file) => {
      await writeFile(file, text);
      await file.sync();
    });
  } catch (error) {
    // On a full disk, the part that was written would keep it full.
    await rm(path + UNFINISHED_SUFFIX, { force: true });
    throw error;
  }
  await rename(path + UNFINISHED_SUFFIX, path);
  // Windows cannot open a folder, and needs no such step.
  if (process.platform !== "win32") await withFile(dirname(path), "r", (folder) => folder.sync());
}

export async function appendDurably(path: string, text: string): Promise<void> {
  await withFile(path, "a", async (file) => {
    await file.appendFile(text);
    await file.datasync();
  });
}

export async function truncateDurably(path: string, length: number): Promise<void> {
  await withFile(path, "r+", async (file) => {
    await file.truncate(length);
    await file.sync();
  });
}

async function withFile(
  path: string,
  flags: string,
  use: (file: FileHandle) => Promise<void>,
): Promise<void> {
  const file = await open(path, flags);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}

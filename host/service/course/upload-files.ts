import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { belongsTo, isArchiveName, moduleNameOf } from "../../../validator/intake/names.js";
import { UsageError } from "../../base/usage-error.js";
import type { Course } from "./course.js";
import type { Upload, UploadedFile } from "./types.js";

const MAX_NAME_BYTES = 240;

/** Names that can be written under a folder, on any file system, without leaving it or clashing. */
export function withSafeNames(files: readonly UploadedFile[]): UploadedFile[] {
  if (files.length === 0) throw new UsageError('The upload has no file in the field "files".');
  const taken = new Map<string, "file" | "folder">();
  return files.map(({ name: given, content }) => {
    const steps = given
      .normalize()
      .split(/[\\/]/)
      .filter((step) => step !== "" && step !== ".");
    const name = steps.join("/");
    if (
      name === "" ||
      steps.includes("..") ||
      /\p{Cc}/u.test(name) ||
      Buffer.byteLength(name) > MAX_NAME_BYTES
    ) {
      throw new UsageError(
        `${JSON.stringify(given.slice(0, MAX_NAME_BYTES))} cannot be the name of a file. Rename it.`,
      );
    }
    steps.forEach((_, index) => {
      const path = steps
        .slice(0, index + 1)
        .join("/")
        .toLowerCase();
      const kind = index === steps.length - 1 ? "file" : "folder";
      if (taken.has(path) && (kind === "file" || taken.get(path) === "file"))
        throw new UsageError(`The upload has ${name} twice.`);
      taken.set(path, kind);
    });
    return { name, content };
  });
}

/** Writes an upload into a folder of its own under `parent`, and returns the path for the validator. */
export async function writeUpload(
  course: Course,
  { id, team }: Pick<Upload, "id" | "team">,
  parent: string,
): Promise<string> {
  const folder = join(parent, team);
  const files = course.uploads.files(id);
  await rm(folder, { recursive: true, force: true });
  for (const { name, content } of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  // A browser renames a second download to "T11 (1).ts". Alone, that is plainly the main module.
  const [only, ...others] = files.map(({ name }) => name);
  const standsAlone =
    only !== undefined &&
    others.length === 0 &&
    (isArchiveName(only) || belongsTo(team, moduleNameOf(only) ?? ""));
  return standsAlone ? join(folder, only) : folder;
}

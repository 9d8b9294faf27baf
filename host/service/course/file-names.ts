import type { NamedFile } from "../../../validator/intake/submission.js";
import { UsageError } from "../../base/usage-error.js";

const MAX_NAME_BYTES = 240;

/** Names that can be unpacked into a folder, on any file system, without leaving it or clashing. */
export function withSafeNames(files: readonly NamedFile[]): NamedFile[] {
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
        throw new UsageError(`The name ${path} is there twice. Rename one of them.`);
      taken.set(path, kind);
    });
    return { name, content };
  });
}

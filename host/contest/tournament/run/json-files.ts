import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { z } from "zod";
import { messageOf } from "../../../../sandbox/host-error.js";
import { writeWhole } from "../../../base/durable.js";
import { UsageError } from "../../../base/usage-error.js";

export class DamagedManifest extends UsageError {}

/** What a manifest describes, and the newest format of it that this release knows. */
export interface ManifestKind<Manifest> {
  name: string;
  schema: z.ZodType<Manifest>;
  format: number;
}

export async function readManifest<Manifest>(
  path: string,
  { name, schema, format }: ManifestKind<Manifest>,
): Promise<Manifest> {
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(await readFile(path, "utf8")) as typeof stored;
  } catch (error) {
    throw new DamagedManifest(`${path} cannot be read: ${messageOf(error)}.`);
  }
  if (typeof stored?.format === "number" && stored.format > format)
    throw needsNewerRelease(`The ${name} in ${dirname(path)}`, `format ${stored.format}`);
  const parsed = schema.safeParse(stored);
  if (parsed.success) return parsed.data;
  throw new DamagedManifest(
    `${path} is not the manifest of a ${name}, or is damaged:\n${z.prettifyError(parsed.error)}`,
  );
}

export function needsNewerRelease(subject: string, what: string): UsageError {
  return new UsageError(`${subject} uses ${what}, which takes a newer release of Cardroom.`);
}

export const writeJson = (path: string, value: object): Promise<void> =>
  writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);

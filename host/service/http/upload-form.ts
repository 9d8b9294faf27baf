import type { FastifyRequest } from "fastify";
import { messageOf } from "../../../sandbox/host-error.js";
import type { NamedFile } from "../../../validator/intake/submission.js";
import { MAX_ARCHIVE_BYTES, MEGABYTE } from "../../../validator/limits.js";
import { UsageError } from "../../base/usage-error.js";
import { Refused } from "../course/types.js";
import { TOO_LARGE } from "./upload-limits.js";

/** Room for the form's own lines. */
const FORM_BYTES = MEGABYTE;

const tooLarge = (): Refused => new Refused("too-large", TOO_LARGE);

export async function readForm(
  request: FastifyRequest,
): Promise<{ fields: Map<string, unknown>; files: NamedFile[] }> {
  if (!request.isMultipart())
    throw new UsageError('Send the upload as multipart/form-data, in the field "files".');
  if (Number(request.headers["content-length"]) > MAX_ARCHIVE_BYTES + FORM_BYTES) throw tooLarge();
  const files: NamedFile[] = [];
  const fields = new Map<string, unknown>();
  let bytes = 0;
  try {
    for await (const part of request.parts()) {
      if (part.type === "field") {
        fields.set(part.fieldname, part.value);
        continue;
      }
      const content = await part.toBuffer();
      if ((bytes += content.length) > MAX_ARCHIVE_BYTES) throw tooLarge();
      if (part.fieldname === "files") files.push({ name: part.filename || "", content });
    }
  } catch (error) {
    if (error instanceof Refused || (error as { statusCode?: number }).statusCode === 413) throw tooLarge();
    throw new UsageError(`The upload did not arrive whole: ${messageOf(error)}.`);
  }
  return { fields, files };
}

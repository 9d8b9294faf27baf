// The pages and `submit` import these too.
import { MAX_ARCHIVE_BYTES, MEGABYTE } from "../../../validator/limits.js";

export const MAX_FILES = 500;

export const TOO_LARGE = `An upload may have ${MAX_ARCHIVE_BYTES / MEGABYTE} MB and ${MAX_FILES} files. Send only your player's .ts and .json files.`;

/** A proxy such as nginx refuses a large request with a page of its own, before Cardroom sees it. */
export const TOO_LARGE_FOR_PROXY = `This is too large for the web server in front of Cardroom. ${TOO_LARGE}`;

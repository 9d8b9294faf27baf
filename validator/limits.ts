export const MEGABYTE = 2 ** 20;

export const MAX_MODULES = 200;
export const MAX_SOURCE_BYTES = 2 * MEGABYTE;
export const MAX_ARCHIVE_BYTES = 20 * MEGABYTE;
export const MAX_ARCHIVE_ENTRIES = 100_000;
/** Of zips within zips, the outermost included. */
export const MAX_ARCHIVE_DEPTH = 3;
/** The zip of a whole class is held in memory. */
export const MAX_CLASS_ARCHIVE_BYTES = 500 * MEGABYTE;
export const MAX_DIAGNOSTICS = 200;

export const MAX_CHECK_CPU_MS = 30_000;
export const MAX_CHECK_MEMORY_MB = 1024;

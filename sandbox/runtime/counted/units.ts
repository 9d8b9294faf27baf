// Part of the stored format, like every price: a change to any of them needs a new version, with this one kept.

export const PRICES_VERSION = 1;
export const STEPS_PER_MS = 1_000_000;
/** How deeply plain calls may nest. */
export const MAX_DEPTH = 10_500;

/** V8's own words. The counted limit has others. */
export const STACK_OVERFLOW = "Maximum call stack size exceeded";

/** The places in the numbers that a meter shares with the host, which saves a crossing for each move. */
export const GAUGE = { usedSteps: 0, hasNews: 1, length: 2 } as const;

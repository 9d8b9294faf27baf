export const EXIT = { success: 0, verdictAgainst: 1, usage: 2, host: 3 } as const;

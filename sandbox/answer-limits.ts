/** How much of an answer leaves the sandbox: levels of nesting, values in all, and the characters of one text. */
export const ANSWER_LIMITS = { depth: 6, values: 1000, text: 100 };

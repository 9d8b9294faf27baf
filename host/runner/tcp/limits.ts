// docs/remote-players.md states each of these.

/** With the white space before it. */
export const MAX_VALUE_BYTES = 2 ** 20;
/** A legal reply is far smaller. Judging a huge one would overflow the stack, or take other seats' time. */
export const REPLY_LIMITS = { depth: 32, parts: 1000 };
/** A host's message with more parts has none of a protocol's forms. */
export const MAX_MESSAGE_PARTS = 10_000;
/** What a reply may take beyond `moveMs`, for the network and for a program that is still starting. */
export const TRANSIT_MS = 2000;
/** A number has no closing mark, so one that nothing follows for so long is taken to be whole. */
export const NUMBER_ENDS_AFTER_MS = 250;
/** How long a refused connection is tried again, since both ends are often started together. */
export const CONNECT_MS = 5000;
export const MAX_CONNECTIONS = 32;
export const MAX_NAME_LENGTH = 100;

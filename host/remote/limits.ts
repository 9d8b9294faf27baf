// docs/remote-players.md states each of these.

/** With the white space before it. */
export const MAX_VALUE_BYTES = 2 ** 20;
/** Of a remote seat's reply. A legal one is far shallower. */
export const MAX_REPLY_DEPTH = 32;
/** What a reply may take beyond `moveMs`, for the network and for a program that is still starting. */
export const TRANSIT_MS = 2000;
/** A number has no closing mark, so one that nothing follows for so long is taken to be whole. */
export const NUMBER_ENDS_AFTER_MS = 250;
/** How long a refused connection is tried again, since both ends are often started together. */
export const CONNECT_MS = 5000;
export const MAX_CONNECTIONS = 32;
export const MAX_NAME_LENGTH = 100;

import { randomBytes } from "node:crypto";

/** 128 bits, which nobody can guess in order to learn the deals. */
export const secretSeed = (): string => randomBytes(16).toString("hex");

import type { Bundle } from "../../sandbox/types.js";
import { sha256 } from "../base/hash.js";

/**
 * How a player's games are kept apart. "fresh" gives each game a new context. "warm" reuses a frozen one, which is
 * faster, and is only for a player that plays the same games either way.
 */
export type Mode = "fresh" | "warm";

/** A player whose rehearsal has settled its mode. */
export type RehearsedPlayer = Player & { mode: Mode };

/** A compiled submission, or a house player: all that it takes to fill a seat. */
export interface Player {
  team: string;
  bundle: Bundle;
  /** What the bundle is stored under, in a course, in a run folder and in Redis. */
  bundleHash: string;
  sourceHash: string;
  /** Where its main module lies, if that is on this machine's disk. */
  sourceFolder?: string;
  /** Default: "fresh". */
  mode?: Mode;
}

/** A bundle as it is stored. Its hash is the SHA-256 of this text. */
export const bundleText = ({ code, sourceMap, counted }: Bundle): string =>
  JSON.stringify({ code, sourceMap, counted });

/** Undefined if the text is not the one that was stored under that hash. */
export function storedBundle(text: string, bundleHash: string): Bundle | undefined {
  return sha256(text) === bundleHash ? (JSON.parse(text) as Bundle) : undefined;
}

export function playerOf(team: string, bundle: Bundle, sourceHash: string): Player {
  return { team, bundle, bundleHash: sha256(bundleText(bundle)), sourceHash };
}

import { createHash } from "node:crypto";
import type { Bundle } from "../../sandbox/types.js";
import type { Player } from "../runner/types.js";

/** A bundle as it is stored. Its hash is the SHA-256 of this text. */
export const bundleText = ({ code, sourceMap }: Bundle): string => JSON.stringify({ code, sourceMap });

export const sha256 = (text: string | Buffer): string => createHash("sha256").update(text).digest("hex");

export function playerOf(team: string, bundle: Bundle, sourceHash: string): Player {
  return { team, bundle, bundleHash: sha256(bundleText(bundle)), sourceHash };
}

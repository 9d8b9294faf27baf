import type { Player } from "../../../runner/types.js";
import { sha256 } from "../../../players/player.js";

/** The compiler has dropped the comments, the types and the layout. This drops the team's name too. */
export function fingerprintOf({ team, bundle }: Player): string {
  return sha256(
    bundle.code
      .replace(/^\s*\/\/.*$/gm, "")
      .replaceAll(team, "")
      .replace(/\s+/g, ""),
  );
}

import type { Entrant } from "../../worker/types.js";
import { sha256 } from "../../players/entrant.js";

/** The compiler has dropped the comments, the types and the layout. This drops the team's name too. */
export function fingerprintOf({ team, bundle }: Entrant): string {
  return sha256(
    bundle.code
      .replace(/^\s*\/\/.*$/gm, "")
      .replaceAll(team, "")
      .replace(/\s+/g, ""),
  );
}

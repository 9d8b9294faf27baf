import { readFileSync } from "node:fs";
import { builtFile } from "../../sandbox/built-files.js";
import { sha256 } from "../base/hash.js";
import type { Game } from "../engine/game.js";
import { housePlayer } from "./house.js";
import type { Player } from "./player.js";

/** The compiler has dropped the comments, the types and the layout. This drops the team's name too. */
export function fingerprintOf({ team, bundle }: Pick<Player, "team" | "bundle">): string {
  return sha256(
    bundle.code
      .replace(/^\s*\/\/.*$/gm, "")
      .replaceAll(team, "")
      .replace(/\s+/g, ""),
  );
}

/** What to call the starter and each sample player, by its fingerprint. The build works out the samples'. */
export function publicFingerprints(game: Game): Map<string, string> {
  const samples = game.package.isBuiltIn
    ? readFileSync(builtFile(`games/${game.name}.samples.json`), "utf8")
    : "[]";
  const starter = fingerprintOf(housePlayer(game, "house:starter"));
  return new Map([...(JSON.parse(samples) as [string, string][]), [starter, "the starter"]]);
}

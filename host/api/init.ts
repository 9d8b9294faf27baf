import { sameName } from "../../validator/intake/names.js";
import { UsageError } from "../base/usage-error.js";
import { writeNewFiles } from "../base/user-file.js";
import type { Game } from "../engine/game.js";
import { starterFiles } from "../players/starter.js";
import { requireTeamName } from "./submissions.js";

export interface InitResult {
  team: string;
  dir: string;
  files: string[];
}

/** Writes all of the starter's files, or none if any of them is there already. */
export function runInit(game: Game, team: string, dir = team): InitResult {
  requireTeamName(team);
  if (sameName(team, game.package.parameterModule))
    throw new UsageError(`${team} is the host's module, so no team can have that name.`);
  const files = starterFiles(game, team);
  writeNewFiles(dir, files, "The starter");
  return { team, dir, files: Object.keys(files) };
}

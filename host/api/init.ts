import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../sandbox/host-error.js";
import { sameName } from "../../validator/intake/names.js";
import type { Game } from "../engine/game.js";
import { starterFiles } from "../players/starter.js";
import { requireTeamName } from "./submissions.js";
import { UsageError } from "../base/usage-error.js";

export interface InitResult {
  team: string;
  dir: string;
  files: string[];
}

/** Writes all of the starter's files, or none if any of them is there already. */
export function runInit(game: Game, team: string, dir = team): InitResult {
  requireTeamName(team);
  if (sameName(team, game.module.parameterModule))
    throw new UsageError(`${team} is the host's module, so no team can have that name.`);
  const files = starterFiles(game, team);
  const taken = Object.keys(files).filter((name) => existsSync(join(dir, name)));
  if (taken.length > 0)
    throw new UsageError(`${dir} already holds ${taken.join(", ")}. Nothing was written.`);
  try {
    mkdirSync(dir, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text, { flag: "wx" });
  } catch (error) {
    throw new UsageError(`The starter cannot be written to ${dir}: ${messageOf(error)}.`);
  }
  return { team, dir, files: Object.keys(files) };
}

import { Command } from "commander";
import { runGameTypes } from "../../api/game-types.js";
import type { OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { safeLine } from "../text.js";

export const gameTypes = new Command("game-types")
  .summary("give an editor the types for a game's folder")
  .description("Writes .cardroom/ in the folder anew, and a tsconfig.json that uses it, unless there is one.")
  .argument("<folder>", "a game's folder")
  .action((folder: string, flags: OutputFlags) =>
    respond(flags, () => ({
      json: runGameTypes(folder),
      text: () =>
        safeLine(`Wrote the types into ${folder}. Its tsconfig.json must extend ./.cardroom/tsconfig.json.`),
    })),
  );

import { Command } from "commander";
import { collusionIn } from "../../contest/collusion/collusion.js";
import { RunFolder } from "../../contest/tournament/run/run-folder.js";
import type { OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { showCollusion } from "../views/collusion.js";

const EXAMPLES = `
It is for the staff. No player's code runs, and nothing in the folder is changed.

Examples:
  cardroom collusion runs/final`;

export const collusion = new Command("collusion")
  .summary("look for teams that play differently in each other's presence")
  .description(
    "Flags the pairs in which one team does better, or worse, with the other at the table than chance and style explain.",
  )
  .argument("<run>", "a finished run's folder")
  .addHelpText("after", EXAMPLES)
  .action((run: string, flags: OutputFlags) =>
    respond(flags, async () => {
      const result = await collusionIn(await RunFolder.open(run));
      return { json: result, text: () => showCollusion(run, result) };
    }),
  );

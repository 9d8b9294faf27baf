import { Command } from "commander";
import { runCheck } from "../../api/check.js";
import type { CheckOptions } from "../../api/options.js";
import { configFlag, gameFlag, type OutputFlags, teamFlag } from "../flags.js";
import { respond } from "../respond.js";
import { showCheck } from "../views/check.js";

export const check = new Command("check")
  .summary("validate a submission, without running it")
  .description(
    "Type-checks and bundles a submission, checks its exports and imports, and reports every problem.",
  )
  .argument("<submission>", "a .ts file, a folder or a .zip")
  .addOption(teamFlag())
  .addOption(gameFlag())
  .addOption(configFlag())
  .addHelpText("after", "\nExample:\n  cardroom check T11.zip")
  .action((submission: string, flags: CheckOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const result = await runCheck(job, submission, flags.team);
      return { json: result, text: () => showCheck(result), isAgainst: !result.accepted };
    }),
  );

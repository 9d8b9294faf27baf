import { Command } from "commander";
import type { QualifyOptions } from "../../jobs/options.js";
import { runQualify } from "../../jobs/qualify.js";
import { configFlag, count, gameFlag, type OutputFlags, seedFlag, teamFlag, workersFlag } from "../flags.js";
import { respond } from "../respond.js";
import { showQualification } from "../views/qualify.js";

const EXAMPLES = `
Examples:
  cardroom qualify T11
  cardroom qualify T11 --scenario negative-totals
  cardroom qualify submissions --soak 2000`;

export const qualify = new Command("qualify")
  .summary("check submissions, and test them on odd decks")
  .description(
    "Checks each submission, and plays it in scenarios that each vary one thing. Only legality counts.",
  )
  .argument("<submissions...>", "each a .ts file, a folder, a .zip, or a class folder that holds those")
  .option("--scenario <name>", "run only this scenario")
  .option("--soak <games>", "add games on the tournament's settings, to find rare bugs", count)
  .addOption(teamFlag())
  .addOption(seedFlag("the one that tournaments use"))
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addHelpText("after", EXAMPLES)
  .action((submissions: string[], flags: QualifyOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const teams = await runQualify(job, submissions, flags);
      return {
        json: { teams: teams.map(({ verdict }) => verdict) },
        text: () => showQualification(job.game, teams),
        isAgainst: teams.some(({ verdict }) => !verdict.qualified),
      };
    }),
  );

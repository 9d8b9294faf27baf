import { Command, Option } from "commander";
import { at } from "../../base/lists.js";
import type { QualifyOptions } from "../../api/options.js";
import { runQualify } from "../../api/qualify.js";
import { UsageError } from "../../base/usage-error.js";
import {
  configFlag,
  count,
  gameFlag,
  noSandboxFlag,
  type OutputFlags,
  seedFlag,
  teamFlag,
  workersFlag,
} from "../flags.js";
import { respond } from "../respond.js";
import { toJson } from "../text.js";
import { gradescopeResults } from "../views/gradescope.js";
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
  .argument("<submissions...>", "each a .ts file, a folder, a .zip, or a class: a folder or zip of those")
  .option("--scenario <name>", "run only this scenario")
  .option("--soak <games>", "add games on the tournament's settings, to find rare bugs", count)
  .addOption(
    new Option("--format <name>", "print Gradescope's results.json, for one submission").choices([
      "gradescope",
    ]),
  )
  .addOption(noSandboxFlag())
  .addOption(teamFlag())
  .addOption(seedFlag("the one that tournaments use"))
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addHelpText("after", EXAMPLES)
  .action((submissions: string[], flags: QualifyOptions & { format?: "gradescope" } & OutputFlags) =>
    respond(flags, async (job) => {
      if (flags.format && submissions.length > 1)
        throw new UsageError("--format gradescope is for one submission.");
      const teams = await runQualify(job, submissions, flags, { mayBeClasses: !flags.format });
      const isAgainst = teams.some(({ verdict }) => !verdict.qualified);
      if (flags.format) {
        const results = gradescopeResults(job.game, at(teams, 0));
        return { json: results, text: () => toJson(results), isAgainst };
      }
      const json = { teams: teams.map(({ verdict }) => verdict) };
      return { json, text: () => showQualification(job.game, teams), isAgainst };
    }),
  );

import { Command } from "commander";
import { GAMES } from "../../games/registry.js";
import { commandLine } from "../../jobs/job.js";
import type { TournamentOptions } from "../../jobs/options.js";
import { runTournament } from "../../jobs/tournament.js";
import { reportPath } from "../../tournament/run/run-folder.js";
import { configFlag, count, gameFlag, nonEmpty, type OutputFlags, seedFlag, workersFlag } from "../flags.js";
import { programName, respond } from "../respond.js";
import { showTournament } from "../views/tournament.js";

const DEFAULT_DEALS = GAMES.map(({ name, defaults }) => `${defaults.deals} for ${name}`).join(", ");

const EXAMPLES = `
After an interruption, the same command goes on where it stopped.

Examples:
  cardroom tournament submissions --out runs/final
  cardroom tournament T11 T12 T13.zip --deals 200 --out runs/trial`;

export const tournament = new Command("tournament")
  .summary("check, qualify and rank a class")
  .description("Checks and qualifies the submissions, plays duplicate deals, and prints the standings.")
  .argument("<submissions...>", "each a .ts file, a folder, a .zip, or a class folder that holds those")
  .requiredOption("--out <folder>", "where to record the run", nonEmpty)
  .option("--deals <count>", `each is played once for each team (default: ${DEFAULT_DEALS})`, count)
  .option("--skip-qualification", "enter every submission that passes its check")
  .addOption(seedFlag("a secret one, which is recorded"))
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addHelpText("after", EXAMPLES)
  .action((submissions: string[], flags: TournamentOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const result = await runTournament(job, submissions, flags);
      const replayCommand = (which: string): string =>
        commandLine(programName(), ["replay", flags.out, which]);
      return {
        json: result,
        text: () =>
          showTournament(result, { title: job.game.title, report: reportPath(flags.out), replayCommand }),
      };
    }),
  );

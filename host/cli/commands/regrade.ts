import { Command, Option } from "commander";
import type { RegradeOptions } from "../../api/options.js";
import { gameOfRun, runRegrade, undoRegrade } from "../../api/regrade.js";
import { nonEmpty, type OutputFlags, queueFlag, seedFlag, teamFlag, workersFlag } from "../flags.js";
import { respondWithJobs, untilStopped } from "../respond.js";
import { showRegrade, showUndone } from "../views/regrade.js";

type Flags = RegradeOptions & { undo?: boolean } & OutputFlags;

const FAREWELL = "Stopped. No grade has changed.";
const HOW_TO_GO_ON = " The same command goes on from the last whole deal.";

const EXAMPLES = `
The standings and all other grades stay as they are. A team's newest regrade counts.

Examples:
  cardroom regrade runs/final late/T21.zip --reason "Handed in late, with leave"
  cardroom regrade runs/final T13 --dry-run
  cardroom regrade runs/final T13 --undo`;

export const regrade = new Command("regrade")
  .summary("score one late or repaired team against a finished run")
  .description(
    "Checks and qualifies a submission, and scores it against the run's other teams, on as many new deals. `grades` then uses that score.",
  )
  .argument("<run>", "the folder of a finished run")
  .argument("<submission>", "a .ts file, a folder or a .zip; with --undo, a team")
  .option("--reason <text>", "for the record, and for the students' feedback", nonEmpty)
  .option("--dry-run", "give the score, and record nothing")
  .addOption(
    new Option("--undo", "take back the team's regrade that counts").conflicts([
      "dryRun",
      "team",
      "seed",
      "queue",
    ]),
  )
  .addOption(teamFlag())
  .addOption(seedFlag("a new secret one"))
  .option("--game <name-or-folder>", "it must be the run's, and may be left out")
  .option("--config <file>", "they must be the run's settings, and may be left out", nonEmpty)
  .addOption(workersFlag())
  .addOption(queueFlag("have `cardroom worker` play the games, through this Redis or Valkey server"))
  .addHelpText("after", EXAMPLES)
  .action((run: string, submission: string, flags: Flags) =>
    respondWithJobs(flags, async (jobFor) => {
      const job = await jobFor(await gameOfRun(run, flags));
      if (flags.undo) {
        const undone = await undoRegrade(run, submission, flags.reason);
        return { json: undone, text: () => showUndone(undone) };
      }
      const result = await untilStopped(job, FAREWELL + (flags.dryRun ? "" : HOW_TO_GO_ON), (stoppable) =>
        runRegrade(stoppable, run, submission, flags),
      );
      return { json: result, text: () => showRegrade(result), isAgainst: result.score === undefined };
    }),
  );

import { Command } from "commander";
import { GAMES } from "../../games/registry.js";
import { commandLine, type Job } from "../../jobs/job.js";
import type { TournamentOptions } from "../../jobs/options.js";
import { runTournament } from "../../jobs/tournament.js";
import { requireQueue } from "../../jobs/venue.js";
import type { TournamentResult } from "../../tournament/result.js";
import { reportPath } from "../../tournament/run/run-folder.js";
import {
  configFlag,
  count,
  gameFlag,
  nonEmpty,
  type OutputFlags,
  queueFlag,
  seedFlag,
  share,
  workersFlag,
} from "../flags.js";
import { programName, respond, stopSignal } from "../respond.js";
import { showTournament } from "../views/tournament.js";

type Flags = TournamentOptions & OutputFlags;

const DEFAULT_DEALS = GAMES.map(({ name, defaults }) => `${defaults.deals} for ${name}`).join(", ");

const EXAMPLES = `
After an interruption, the same command goes on where it stopped.
With --precision or --time, --deals is the most that are played, and has no default.

Examples:
  cardroom tournament submissions --out runs/final
  cardroom tournament T11 T12 T13.zip --deals 200 --out runs/trial
  cardroom tournament submissions --precision 0.005 --time 2h --out runs/final`;

export const tournament = new Command("tournament")
  .summary("check, qualify and rank a class")
  .description("Checks and qualifies the submissions, plays duplicate deals, and prints the standings.")
  .argument("<submissions...>", "each a .ts file, a folder, a .zip, or a class folder that holds those")
  .requiredOption("--out <folder>", "where to record the run", nonEmpty)
  .option("--deals <count>", `each is played once for each team (default: ${DEFAULT_DEALS})`, count)
  .option("--precision <margin>", "play until every 95% interval is within this much, such as 0.005", share)
  .option("--time <duration>", "play for at most so long, such as 2h or 90m")
  .option("--skip-qualification", "enter every submission that passes its check")
  .addOption(seedFlag("a secret one, which is recorded"))
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addOption(queueFlag("have `cardroom worker` play the games, through this Redis or Valkey server"))
  .addHelpText("after", EXAMPLES)
  .action((submissions: string[], flags: Flags) =>
    respond(flags, async (job) => {
      const result = await playUntilStopped(job, submissions, flags);
      const replayCommand = (which: string): string =>
        commandLine(programName(), ["replay", flags.out, which]);
      return {
        json: result,
        text: () =>
          showTournament(result, { title: job.game.title, report: reportPath(flags.out), replayCommand }),
      };
    }),
  );

async function playUntilStopped(job: Job, submissions: string[], flags: Flags): Promise<TournamentResult> {
  await requireQueue(flags.queue);
  const signal = stopSignal();
  try {
    return await runTournament({ ...job, signal }, submissions, flags);
  } finally {
    if (signal.aborted) {
      job.notice("Stopped. The same command goes on from the last whole batch.");
      // A shell's loop ends only if the command itself ends by the signal.
      process.kill(process.pid, signal.reason as string);
    }
  }
}

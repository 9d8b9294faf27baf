import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { builtInGames } from "../../games/registry.js";
import { commandLine } from "../../base/command-line.js";
import type { TournamentOptions } from "../../api/options.js";
import { runTournament } from "../../api/tournament.js";
import { reportPath } from "../../contest/tournament/run/run-folder.js";
import {
  configFlag,
  count,
  gameFlag,
  memoryFlag,
  nonEmpty,
  type OutputFlags,
  queueFlag,
  seedFlag,
  share,
  workersFlag,
} from "../flags.js";
import { programName, respond, untilStopped } from "../respond.js";
import { showTournament } from "../views/tournament.js";

type Flags = TournamentOptions & OutputFlags;

const usualDeals = (): string =>
  builtInGames()
    .map(({ name, defaults }) => `${defaults.deals} for ${name}`)
    .join(", ");

const FAREWELL = "Stopped. The same command goes on from the last whole batch.";

const examples = (): string => `
The usual number of deals is ${usualDeals()}.
After an interruption, the same command goes on where it stopped.
With --precision or --time, --deals is the most that are played, and has no default.

Examples:
  cardroom tournament submissions --out runs/final
  cardroom tournament T11 T12 T13.zip --deals 200 --out runs/trial
  cardroom tournament submissions --precision 0.005 --time 2h --out runs/final`;

export const tournament = new Command("tournament")
  .summary("check, qualify and rank a class")
  .description("Checks and qualifies the submissions, plays duplicate deals, and prints the standings.")
  .argument("<submissions...>", "each a .ts file, a folder, a .zip, or a class: a folder or zip of those")
  .requiredOption("--out <folder>", "where to record the run", nonEmpty)
  .option("--deals <count>", "each is played once for each team (default: the game's usual number)", count)
  .option("--precision <margin>", "play until every 95% interval is within this much, such as 0.005", share)
  .option("--time <duration>", "play for at most so long, such as 2h or 90m")
  .option("--may-take <duration>", "suggest the limits.gameMs that keeps the run within so long")
  .option("--skip-qualification", "enter every submission that passes its check")
  .addOption(seedFlag("a secret one, which is recorded"))
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addOption(memoryFlag())
  .addOption(queueFlag("have `cardroom worker` play the games, through this Redis or Valkey server"))
  .addHelpText("after", examples)
  .action((submissions: string[], flags: Flags) =>
    respond(flags, async (job) => {
      // Games only pass through this process, and Node 24 would let their garbage grow to 128 MB.
      setFlagsFromString("--semi-space-growth-factor=1");
      const onListing = (lines: string[]): void => [...lines, ""].forEach((line) => job.notice(line));
      const result = await untilStopped(job, FAREWELL, (stoppable) =>
        runTournament(stoppable, submissions, { ...flags, onListing }),
      );
      const replayCommand = (which: string): string =>
        commandLine(programName(), ["replay", flags.out, which]);
      return {
        json: result,
        text: () =>
          showTournament(result, { title: job.game.title, report: reportPath(flags.out), replayCommand }),
      };
    }),
  );

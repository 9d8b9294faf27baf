import { Command } from "commander";
import { runCompare } from "../../api/compare.js";
import type { CompareOptions } from "../../api/options.js";
import { configFlag, count, gameFlag, type OutputFlags, seedFlag, workersFlag } from "../flags.js";
import { respond, untilStopped } from "../respond.js";
import { showCheck } from "../views/check.js";
import { showComparison } from "../views/compare.js";

const EXAMPLES = `
Without --deals or --time it plays for at most 2 minutes. Ctrl-C ends it with what is known so far.

Examples:
  cardroom compare T11 T11-old
  cardroom compare T11
  cardroom compare T11 T11-old --against house:strong T12 --time 10m`;

export const compare = new Command("compare")
  .summary("say which of two players is better")
  .description(
    "Plays both in the same seats on the same deals, until the difference is decided. With one player, gives its score.",
  )
  .argument("<new>", "a submission or house:<name>")
  .argument("[old]", "likewise")
  .option("--against <players...>", "submissions, classes or house players (default: all the house players)")
  .option("--deals <count>", "play at most so many", count)
  .option("--time <duration>", "play for at most so long, such as 30s or 10m")
  .addOption(seedFlag("a random one"))
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addHelpText("after", EXAMPLES)
  .action((newer: string, older: string | undefined, flags: CompareOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const result = await untilStopped(job, "Stopped before the first deal.", (stoppable) =>
        runCompare(stoppable, older === undefined ? [newer] : [newer, older], flags),
      );
      return "accepted" in result
        ? { json: result, text: () => showCheck(result), isAgainst: true }
        : { json: result, text: () => showComparison(result) };
    }),
  );

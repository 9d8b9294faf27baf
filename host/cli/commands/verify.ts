import { Command } from "commander";
import { verifyRun } from "../../contest/verification/verify.js";
import { count, type OutputFlags, workersFlag } from "../flags.js";
import { respond } from "../respond.js";
import { showVerification } from "../views/verify.js";

const EXAMPLES = `
Every game is refereed again from its moves, whatever the sample. Nothing in the folder is changed.

Examples:
  cardroom verify runs/final
  cardroom verify runs/final --sample 1000`;

export const verify = new Command("verify")
  .summary("check a run against its seed and its players")
  .description("Plays a run's games again, works out the standings anew, and names whatever differs.")
  .argument("<run>", "a run folder")
  .option("--sample <games>", "play only so many again, picked at random (default: all)", count)
  .addOption(workersFlag())
  .addHelpText("after", EXAMPLES)
  .action((run: string, flags: { sample?: number } & OutputFlags) =>
    respond(flags, async (job) => {
      const result = await verifyRun(job, run, flags.sample);
      return { json: result, text: () => showVerification(run, result), isAgainst: !result.verified };
    }),
  );

import { Command } from "commander";
import type { Job } from "../../contest/job.js";
import { type RemoteTestOptions, type RemoteTestResult, runRemoteTest } from "../../api/remote-test.js";
import { gameFlag, type OutputFlags, port } from "../flags.js";
import { respond, stopSignal, untilStopped } from "../respond.js";
import { showRemoteTest } from "../views/remote-test.js";

const EXAMPLES = `
Examples:
  cardroom remote-test pairs --game nimmt -- python3 player.py
  cardroom remote-test pairs --game nimmt --port 45678 -- java Remote`;

export const remoteTest = new Command("remote-test")
  .summary("test a remote player's program against recorded replies")
  .description(
    "Starts the program for each n-in.json, sends it that file, and compares its replies with n-out.json.",
  )
  .usage("[options] <folder> -- <command...>")
  .argument("<folder>", "holds the pairs")
  .argument("<command...>", "the program and its arguments")
  .option("--port <number>", "the program listens here, and does not use stdin and stdout", port)
  .option("--timeout <duration>", "for the program's start, and for each reply", "10s")
  .addOption(gameFlag())
  .addHelpText("after", EXAMPLES)
  .action((folder: string, command: [string, ...string[]], flags: RemoteTestOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const work = (stoppable: Job): Promise<RemoteTestResult> =>
        runRemoteTest(stoppable, folder, command, flags);
      // The program is in a group of its own, so a terminal that closes would leave it running.
      const result = await untilStopped(job, "Stopped.", work, stopSignal("SIGHUP"));
      return { json: result, text: () => showRemoteTest(result, flags.port), isAgainst: result.failed > 0 };
    }),
  );

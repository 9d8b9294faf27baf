import { Command } from "commander";
import { plural } from "../../base/show.js";
import { memoryFlag, type OutputFlags, queueFlag, workersFlag } from "../flags.js";
import { respond, stopSignal } from "../respond.js";

const EXAMPLE = `
It needs the same release of Cardroom, and the same major version of Node, as the tournament. Ctrl-C stops it.

Example:
  cardroom worker --queue redis://queue.example.edu:6379`;

export const worker = new Command("worker")
  .summary("play games for tournaments on other machines")
  .description("Plays batches of games for `tournament --queue` and `serve --queue`.")
  .addOption(queueFlag("the Redis or Valkey server to take batches from").makeOptionMandatory())
  .addOption(workersFlag())
  .addOption(memoryFlag())
  .addHelpText("after", EXAMPLE)
  .action((flags: { queue: string } & OutputFlags) =>
    respond(flags, async (job) => {
      // The other commands should not wait for the queue's libraries to load.
      const { serveQueue } = await import("../../api/serve-queue.js");
      const result = await serveQueue(job, flags.queue, stopSignal());
      return { json: result, text: () => `Worker ${result.worker} played ${plural(result.games, "game")}.` };
    }),
  );

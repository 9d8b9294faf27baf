import { Command } from "commander";
import { nonEmpty, type OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { safeLine } from "../text.js";

export const backup = new Command("backup")
  .summary("copy a course, even while it is served")
  .description("Copies a course whole. To restore it, serve the copy.")
  .argument("<destination>", "a new or empty folder")
  .option("--data <folder>", "where the course is kept", nonEmpty, "cardroom-data")
  .action((destination: string, flags: { data: string } & OutputFlags) =>
    respond(flags, async (job) => {
      const { backUp } = await import("../../service/course/backup.js");
      await backUp(flags.data, destination);
      return {
        json: { destination },
        text: () => safeLine(`Copied. To use the copy: ${job.command("serve", "--data", destination)}`),
      };
    }),
  );

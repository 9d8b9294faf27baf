import { basename, join, resolve } from "node:path";
import { Command } from "commander";
import { times } from "../../base/lists.js";
import { runInit } from "../../api/init.js";
import { gameFlag, nonEmpty, type OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { indent, lines, paragraphs, safeLine } from "../text.js";

export const init = new Command("init")
  .summary("write a starter folder for a team")
  .description(
    "Writes a player that qualifies as it is, and the types that an editor needs. Overwrites nothing.",
  )
  .argument("<team>", "the team's name, in letters and digits, such as T11")
  .option("--dir <folder>", "where to write it (default: ./<team>)", nonEmpty)
  .addOption(gameFlag())
  .action((team: string, flags: { dir?: string; game?: string } & OutputFlags) =>
    respond(flags, (job) => {
      const result = runInit(job.game, team, flags.dir);
      const main = join(result.dir, `${team}.ts`);
      // The folder stands for the team only if it has the team's name.
      const submission = basename(resolve(result.dir)) === team ? result.dir : main;
      const opponents = times(job.game.seatRange(job.settings.rules).min - 1, () => "house:random");
      const next = [job.command("play", submission, ...opponents), job.command("qualify", submission)];
      return {
        json: result,
        text: () =>
          paragraphs(
            safeLine(`Wrote ${main}, and the types for your editor beside it.`),
            lines("Next:", ...next.map((command) => indent(safeLine(command)))),
          ),
      };
    }),
  );

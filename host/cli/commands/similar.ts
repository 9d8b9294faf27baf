import { Command } from "commander";
import type { SimilarOptions } from "../../api/options.js";
import { runSimilar } from "../../api/similar.js";
import { configFlag, gameFlag, nonEmpty, type OutputFlags, workersFlag } from "../flags.js";
import { respond } from "../respond.js";
import { showSimilar } from "../views/similar.js";

const EXAMPLES = `
Names, constants, comments, types, layout and the order of functions make no difference. The starter does not count,
and neither does code that most of the class shares. Each team is also compared with the samples and house players.

Examples:
  cardroom similar my-class --out copying.html
  cardroom similar my-class --base lecture-code --earlier 2025.zip 2024.zip --roster class.csv`;

export const similar = new Command("similar")
  .summary("look for copied code")
  .description("Ranks pairs of teams by the code that they share. It changes no grade.")
  .argument("<submissions...>", "submissions or classes")
  .option("--base <paths...>", "files, folders or zips of code that you gave out, which does not count")
  .option("--earlier <paths...>", "earlier years' classes or submissions, to compare with too")
  .option("--roster <file>", "sets each league's pairs with its own teams apart", nonEmpty)
  .option("--out <file>", "write the closest pairs side by side, as one HTML file", nonEmpty)
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag())
  .addHelpText("after", EXAMPLES)
  .action((paths: string[], flags: SimilarOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const result = await runSimilar(job, paths, flags);
      return { json: result, text: () => showSimilar(result, flags.out) };
    }),
  );

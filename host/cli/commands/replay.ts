import { Command } from "commander";
import { type ReplayOptions, runReplay } from "../../api/replay.js";
import { count, type OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { showGame } from "../views/game.js";

const EXAMPLES = `
Examples:
  cardroom replay runs/final 1
  cardroom replay runs/final T17`;

export const replay = new Command("replay")
  .summary("show a game of a tournament")
  .description("Shows a recorded game from its moves. No player's code runs.")
  .argument("<run>", "a run folder")
  .argument("<game-or-team>", "a game's number, from 1, or a team, for the game that put it out")
  .option("--fault <number>", "for a team, which of its faults (default: the last)", count)
  .option("--regrade <number>", "show a game of this regrade, and not of the tournament", count)
  .addHelpText("after", EXAMPLES)
  .action((run: string, which: string, flags: ReplayOptions & OutputFlags) =>
    respond(flags, async () => {
      const report = await runReplay(run, which, flags);
      return { json: report.transcript, text: () => showGame(report) };
    }),
  );

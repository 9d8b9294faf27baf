import { Command } from "commander";
import { runNewGame } from "../../api/new-game.js";
import { commandLine } from "../../base/command-line.js";
import { nonEmpty, type OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { indent, lines, paragraphs, safeLine } from "../text.js";

export const newGame = new Command("new-game")
  .summary("write a small game, to make your own from")
  .description(
    "Writes a card game with hidden hands, a house player and a test, which works as it is. Overwrites nothing.",
  )
  .argument("<name>", "the game's name, such as crazy-eights")
  .option("--dir <folder>", "where to write it (default: ./<name>)", nonEmpty)
  .action((name: string, flags: { dir?: string } & OutputFlags) =>
    respond(flags, ({ program }) => {
      const result = runNewGame(name, flags.dir);
      const next = [
        ["test-game", result.dir],
        ["play", "house:starter", "house:random", "--game", result.dir],
        ["serve", "--demo", "--game", result.dir],
      ];
      return {
        json: result,
        text: () =>
          paragraphs(
            safeLine(`Wrote a game into ${result.dir}. Its rules are in game.ts.`),
            lines("Next:", ...next.map((words) => indent(safeLine(commandLine(program, words))))),
          ),
      };
    }),
  );

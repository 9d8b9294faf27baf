import { Command } from "commander";
import type { PlayOptions } from "../../api/options.js";
import { runPlay } from "../../api/play.js";
import { builtInGames } from "../../games/registry.js";
import {
  configFlag,
  count,
  nonEmpty,
  port,
  gameFlag,
  noSandboxFlag,
  type OutputFlags,
  seedFlag,
  teamFlag,
  workersFlag,
} from "../flags.js";
import { respond } from "../respond.js";
import { showCheck } from "../views/check.js";
import { showGame } from "../views/game.js";

const houseLines = (): string[] =>
  builtInGames().map(
    ({ name, housePlayers }) => `  ${name}: ${housePlayers.map((player) => `house:${player}`).join(", ")}`,
  );

const examples = (): string => `
House players:
${houseLines().join("\n")}

Examples:
  cardroom play T11 T12 house:random --seed friday
  cardroom play T11 --scenario mixtures --trial 3
  cardroom play T11 tcp://127.0.0.1:45678 --game nimmt
  cardroom play house:silly --listen 45678 --seats 4 --game evolution`;

export const play = new Command("play")
  .summary("play one game, and show it")
  .description("Plays one game, and prints its hand record and what each player logged.")
  .argument(
    "[players...]",
    "by seat: each a submission, house:<name> or tcp://host:port; the same one may sit twice",
  )
  .addOption(seedFlag("a random one"))
  .option("--scenario <name>", "play a game of this qualification scenario, with one player")
  .option("--trial <id>", "which game of the scenario, as qualify names it (default: 1)")
  .option("--profile", "play on the counted clock, and show where each submission's time goes")
  .option("--listen <port>", "let remote players sign up here, for the seats after the given ones", port)
  .option("--host <address>", "with --listen: the address to listen on (default: 127.0.0.1)", nonEmpty)
  .option("--seats <count>", "with --listen: begin when so many seats are taken, and no sooner", count)
  .option(
    "--wait <duration>",
    "with --listen: how long to wait for each player beyond the fewest (default: 10s)",
  )
  .addOption(noSandboxFlag())
  .addOption(teamFlag())
  .addOption(gameFlag())
  .addOption(configFlag())
  .addOption(workersFlag().hideHelp())
  .addHelpText("after", examples)
  .action((players: string[], flags: PlayOptions & OutputFlags) =>
    respond(flags, async (job) => {
      const played = await runPlay(job, players, flags);
      if (!("transcript" in played)) return { json: played, text: () => showCheck(played), isAgainst: true };
      const { transcript } = played;
      return {
        json: transcript,
        text: () => showGame(played),
        isAgainst: transcript.seats.some(({ fault }) => fault),
      };
    }),
  );

// What counting costs each game's strongest house player. Both clocks play the same games, in alternate rounds.
import { GAMES } from "./built-in.js";
import { housePlayer } from "../../dist/host/players/house.js";
import { Pool } from "../../dist/host/runner/pool.js";
import { median, report } from "./support.js";
import { meanOf, warmGames } from "./warm-games.js";

const [WARMING_GAMES, ROUNDS, ROUND_GAMES] = [100, 5, 30];

for (const game of GAMES) {
  await new Pool({ cores: 1 }).withShare({ priority: "tournament" }, async (share) => {
    const player = housePlayer(game, "house:strong");
    const [counted, cpu] = ["counted", "cpu"].map((clock) => warmGames(share, game, player, clock));
    for (const play of [counted, cpu]) await play(WARMING_GAMES);
    const ratios = [];
    while (ratios.length < ROUNDS)
      ratios.push(meanOf(await counted(ROUND_GAMES), "cpuMs") / meanOf(await cpu(ROUND_GAMES), "cpuMs"));
    report(
      `${game.title}: ${median(ratios).toFixed(2)} times as long on the counted clock`,
      "1.25",
      median(ratios) <= 1.25,
    );
  });
}

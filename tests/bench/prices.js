// Counted time against CPU time, for the sample and house players of every game, in warm contexts.
import { readdirSync } from "node:fs";
import { GAMES } from "./built-in.js";
import { compile } from "../../dist/host/players/compile.js";
import { housePlayer } from "../../dist/host/players/house.js";
import { Pool } from "../../dist/host/runner/pool.js";
import { submissionAt } from "../../dist/validator/intake/submission.js";
import { report } from "./support.js";
import { logsFor, meanOf, warmGames } from "./warm-games.js";

const [WARMING_MS, MEASURING_MS] = [1500, 1000];

const ratios = [];
for (const game of GAMES) {
  await new Pool({ cores: 1 }).withShare({ priority: "tournament" }, async (share) => {
    const folder = `submissions/${game.name}`;
    const players = game.housePlayers.slice(0, -1).map((name) => housePlayer(game, `house:${name}`));
    for (const team of readdirSync(folder))
      players.push((await compile(game, submissionAt(`${folder}/${team}`), undefined, share)).player);
    for (const player of players.filter(Boolean)) {
      const play = warmGames(share, game, player, "counted");
      await logsFor(WARMING_MS, play);
      const logs = await logsFor(MEASURING_MS, play);
      // Some samples fault on purpose.
      if (logs.length === 0) continue;
      const [counted, cpu] = [meanOf(logs, "usedMs"), meanOf(logs, "cpuMs")];
      ratios.push(cpu / counted);
      console.log(
        `${game.name} ${player.team}: ${counted.toFixed(2)} counted ms a game, and ${(cpu / counted).toFixed(2)} ms of CPU for each`,
      );
    }
  });
}
const [low, high] = [Math.min(...ratios), Math.max(...ratios)];
report(
  `A counted ms takes ${low.toFixed(2)} to ${high.toFixed(2)} ms of CPU`,
  "1/3 to 3",
  low >= 1 / 3 && high <= 3,
);

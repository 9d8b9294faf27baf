// Counted time against CPU time, for the sample and house players of every game, in warm contexts.
import { readdirSync } from "node:fs";
import { collect } from "../../dist/host/base/in-order.js";
import { sum, times } from "../../dist/host/base/lists.js";
import { conditionsOf, parseSettings } from "../../dist/host/contest/settings/settings.js";
import { GAMES } from "../../dist/host/games/registry.js";
import { compile } from "../../dist/host/players/compile.js";
import { housePlayer } from "../../dist/host/players/house.js";
import { Pool } from "../../dist/host/runner/pool.js";
import { submissionAt } from "../../dist/validator/intake/submission.js";
import { report } from "./support.js";

const [WARMING_MS, MEASURING_MS] = [1500, 1000];
const only = process.argv.slice(2);

/** Its mean times for a game among random opponents. Undefined if it faults, as some samples do on purpose. */
async function measure(share, game, player) {
  const settings = parseSettings(game, { limits: { clock: "counted" } });
  const conditions = conditionsOf(game, settings, { keepConsole: false });
  const players = times(settings.tableSizes.at(-1), (seat) =>
    seat === 0 ? { ...player, mode: "warm" } : null,
  );
  let played = 0;
  async function playFor(ms) {
    const games = [];
    for (const end = performance.now() + ms; performance.now() < end;) {
      const fixtures = times(1 + Math.ceil(games.length / 8), () => ({
        seed: `prices/${played++}`,
        players,
      }));
      games.push(...(await collect(share.play(conditions, fixtures))));
    }
    return games.filter(({ outcome }) => outcome.faults.length === 0).map(({ logs }) => logs[0]);
  }
  await playFor(WARMING_MS);
  const logs = await playFor(MEASURING_MS);
  const mean = (name) => sum(logs.map((log) => log[name])) / logs.length;
  return logs.length > 0 ? { counted: mean("usedMs"), cpu: mean("cpuMs") } : undefined;
}

const ratios = [];
for (const game of GAMES.filter(({ name }) => only.length === 0 || only.includes(name))) {
  await new Pool({ cores: 1 }).withShare({ priority: "tournament" }, async (share) => {
    const folder = `submissions/${game.name}`;
    const players = game.housePlayers.map((name) => housePlayer(game, `house:${name}`));
    for (const team of readdirSync(folder))
      players.push((await compile(game, submissionAt(`${folder}/${team}`), undefined, share)).player);
    for (const player of players.filter(Boolean)) {
      const { counted, cpu } = (await measure(share, game, player)) ?? {};
      if (counted === undefined) continue;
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

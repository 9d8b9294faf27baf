// One player's games among random opponents, in a warm context, once V8 has had time to compile it.
import { collect } from "../../dist/host/base/in-order.js";
import { sum, times } from "../../dist/host/base/lists.js";
import { conditionsOf, parseSettings } from "../../dist/host/contest/settings/settings.js";

/** Each call of the result plays the next games, and gives the player's logs of those without a fault. */
export function warmGames(share, game, player, clock) {
  const settings = parseSettings(game, { limits: { clock } });
  const conditions = conditionsOf(game, settings, { keepConsole: false });
  const players = times(settings.tableSizes.at(-1), (seat) =>
    seat === 0 ? { ...player, mode: "warm" } : null,
  );
  let played = 0;
  return async (count) => {
    const fixtures = times(count, () => ({ seed: `bench/${played++}`, players }));
    const games = await collect(share.play(conditions, fixtures));
    return games.filter(({ outcome }) => outcome.faults.length === 0).map(({ logs }) => logs[0]);
  };
}

export async function logsFor(ms, play) {
  const logs = [];
  for (const end = performance.now() + ms; performance.now() < end;)
    logs.push(...(await play(1 + Math.ceil(logs.length / 8))));
  return logs;
}

export const meanOf = (logs, name) => sum(logs.map((log) => log[name])) / logs.length;

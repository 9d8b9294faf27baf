// A finished run with the real schedule and journal, whose ranks come from a function and not from players.
import { times } from "../../dist/host/base/lists.js";
import { parseSettings } from "../../dist/host/contest/settings/settings.js";
import { Attempt } from "../../dist/host/contest/tournament/attempt.js";
import { FORMAT } from "../../dist/host/contest/tournament/run/format.js";
import { RunFolder } from "../../dist/host/contest/tournament/run/run-folder.js";
import { rankSeats } from "../../dist/host/engine/ranks.js";
import { builtInGame } from "../../dist/host/games/registry.js";

const NO_HASH = "0".repeat(64);
/** As long as those of a game of Sevens. */
const MOVES = Buffer.alloc(48).toString("base64");

/**
 * Its teams are T100, T101 and so on. `pointsOf(players, deal)` gives each seat's points.
 * `leavers` are pairs of a disqualified team's place and, if that came late, its last deal.
 */
export async function madeUpRun(folder, { teams, deals, tableSizes, pointsOf, leavers = [] }) {
  const game = builtInGame("sevens");
  const players = times(teams, (place) => ({
    team: `T${100 + place}`,
    bundleHash: NO_HASH,
    sourceHash: NO_HASH,
    mode: "warm",
  }));
  const manifest = {
    format: FORMAT,
    createdAt: new Date(0).toISOString(),
    versions: { cardroom: "0.0.0", node: "0", v8: "0", rules: game.rulesVersion },
    game: game.name,
    seed: "made up",
    deals,
    largestBlock: 64,
    skipQualification: true,
    settings: parseSettings(game, { tableSizes }),
    players,
    excluded: [],
  };
  const run = await RunFolder.create(folder, manifest, game, []);
  const disqualifications = leavers.map(([player, lastDeal]) => ({
    type: "disqualification",
    player,
    lastDeal,
    games: [{ deal: 1, players: [player], points: [0], ranks: [1], moves: "" }],
  }));
  const attempt = new Attempt(run, disqualifications);
  function* entries() {
    yield* disqualifications;
    for (const batch of attempt.schedule.batches()) {
      const games = attempt.seatings(batch).map((seating, index) => {
        const points = pointsOf(seating.players, batch.firstDeal + index);
        return { ...seating, points, ranks: rankSeats(points, [], game.wins), moves: MOVES };
      });
      yield { type: "batch", firstDeal: batch.firstDeal, rotation: batch.rotation, games };
    }
  }
  await run.journal.replace(entries());
  return run;
}

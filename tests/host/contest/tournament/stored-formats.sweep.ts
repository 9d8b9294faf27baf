// Every game of each stored run, replayed and played again.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playOne } from "../../../../host/runner/play-one.js";
import { runReplay } from "../../../../host/api/replay.js";
import { Attempt } from "../../../../host/contest/tournament/attempt.js";
import { restoreOutcome } from "../../../../host/contest/tournament/run/format.js";
import { RunFolder } from "../../../../host/contest/tournament/run/run-folder.js";
import { dealSeed } from "../../../../host/contest/tournament/schedule.js";
import { useWorker } from "../../../support/workers.js";

const STORED = join(import.meta.dirname, "stored");
const { worker } = useWorker();

describe.each(readdirSync(STORED))("%s", (name) => {
  const path = join(STORED, name);
  const recorded = JSON.parse(readFileSync(join(path, "standings.json"), "utf8"));

  test("replays every game, and the game that put each team out", async () => {
    for (let number = 1; number <= recorded.games; number++) {
      expect((await runReplay(path, `${number}`)).transcript.calls.length).toBeGreaterThan(0);
    }
    for (const { team, fault } of recorded.excluded.filter((exclusion: object) => "fault" in exclusion)) {
      expect((await runReplay(path, team)).transcript.seats).toContainEqual(
        expect.objectContaining({ team, fault }),
      );
    }
  });

  test("has bundles that still play the recorded games, in the seats that the schedule still gives", async () => {
    const run = await RunFolder.open(path);
    const [players, attempt] = [await run.players(), await Attempt.resume(run)];
    const conditions = run.conditions;
    for await (const entry of run.journal.entries()) {
      if (entry.type !== "batch") continue;
      const seatings = attempt.seatings({ ...entry, deals: entry.games.length });
      for (const [index, game] of entry.games.entries()) {
        expect(seatings[index]).toEqual({ players: game.players, substitutes: game.substitutes });
        const fixture = {
          seed: dealSeed(run.manifest.seed, entry.firstDeal + index),
          players: game.players.map((place) => players[place]),
        };
        expect((await playOne(worker, conditions, fixture)).outcome).toEqual(restoreOutcome(game));
      }
    }
  });
});

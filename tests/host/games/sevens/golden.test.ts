// A change here changes recorded runs, and needs a new `rulesVersion`. `npm run golden` writes the files anew.
import { expect, test } from "vitest";
import { showGame } from "../../../../host/cli/views/game.js";
import { sevens } from "../../../../host/games/sevens/index.js";
import { drive } from "../../../../host/referee/drivers.js";
import { referee } from "../../../../host/referee/referee.js";
import { dealFromSeed, randomSeat } from "../../../../host/referee/seeds.js";
import { reportGame } from "../../../../host/referee/transcript.js";
import type { Seat } from "../../../../host/referee/types.js";

const TEAMS = ["T11", "T12", "T13"];

const misreporting = (seat: Seat): Seat => ({
  respond(request) {
    const { answer } = seat.respond(request) as { answer: { Reward: number } };
    return { answer: { ...answer, Reward: 0 } };
  },
});

test.each([
  ["standard", {}, false],
  ["fault", { handSize: 8 }, true],
  [
    "variations",
    {
      symbols: "random",
      rewards: "random",
      handSize: 2,
      tableCards: 2,
      informSelf: true,
      order: "mixed",
      GameSpecialNum: 3,
      GameNumRepBase: 5,
      duringPlay: ["cards-to-hands", "cards-to-table", "values", "rewards"],
    },
    false,
  ],
])("the %s game", async (seed, rules, hasFault) => {
  const deal = dealFromSeed(sevens, sevens.rulesSchema.parse(rules), TEAMS.length, seed);
  const seats = TEAMS.map((_, index) => randomSeat(seed, index + 1));
  if (hasFault) seats[1] = misreporting(seats[1]);
  const outcome = drive(referee({ game: sevens, deal, seats: seats.length }), seats);
  const report = reportGame(sevens, { seed, deal, teams: TEAMS, outcome });

  const lines = [...report.transcript.calls, ...report.transcript.seats, { moves: outcome.moves }].map(
    (line) => JSON.stringify(line),
  );
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`golden/${seed}.jsonl`);
  await expect(`${showGame(report)}\n`).toMatchFileSnapshot(`golden/${seed}.txt`);
  expect(outcome.faults).toHaveLength(Number(hasFault));
});

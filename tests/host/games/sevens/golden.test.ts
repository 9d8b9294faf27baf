// A change here changes recorded runs, and needs a new `rulesVersion`. `npm run golden` writes the files anew.
import { expect, test } from "vitest";
import { sevens } from "../../../support/built-in.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import type { Seat } from "../../../../host/engine/types.js";
import { expectGolden, randomSeats } from "../../../support/games.js";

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
  const deal = dealFromSeed(sevens, sevens.rulesSchema.parse(rules), 3, seed);
  const seats = randomSeats(3, seed);
  if (hasFault) seats[1] = misreporting(seats[1]);
  expect((await expectGolden(sevens, seed, deal, seats)).faults).toHaveLength(Number(hasFault));
});

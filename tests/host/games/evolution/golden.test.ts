// A change to a .jsonl file changes recorded runs, and needs a new `rulesVersion`. `npm run golden` writes them anew.
import { expect, test } from "vitest";
import { showGame } from "../../../../host/cli/views/game.js";
import { evolution } from "../../../support/built-in.js";
import { reportGame } from "../../../../host/engine/transcript.js";
import { faulting, holdings, playOut, randomSeats, seededDeal } from "./support.js";

const TEAMS = ["T11", "T12", "T13"];

/** Random play from an empty table seldom comes to an attack. */
const HUNTERS = {
  wateringHole: 20,
  players: [
    "p3 carnivore foraging, b3 fat-tissue",
    "p2 horns, fertile",
    "p2 long-neck cooperation, p3 scavenger",
  ].map((row) => holdings(row)),
};

test.each([
  { seed: "standard", rules: {}, changes: {}, hasFault: false },
  { seed: "hunting", rules: { deck: "sorted", maxTurns: 2 }, changes: HUNTERS, hasFault: true },
])("the $seed game", async ({ seed, rules, changes, hasFault }) => {
  const deal = { ...seededDeal(seed, TEAMS.length, rules), ...changes };
  const seats = randomSeats(seed, TEAMS.length);
  if (hasFault) seats[1] = faulting(seats[1], 2);
  const { outcome, calls } = playOut(deal, seats);
  const report = reportGame(evolution, { seed, deal, teams: TEAMS, outcome });

  const lines = [...calls, ...report.transcript.seats, { moves: outcome.moves }];
  await expect(lines.map((line) => `${JSON.stringify(line)}\n`).join("")).toMatchFileSnapshot(
    `golden/${seed}.jsonl`,
  );
  await expect(`${showGame(report)}\n`).toMatchFileSnapshot(`golden/${seed}.txt`);
  expect(outcome.faults).toHaveLength(Number(hasFault));
});

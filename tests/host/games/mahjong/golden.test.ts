// What a seed deals and what a move's code means are fixed for rules version 1.
import { expect, test } from "vitest";
import simple from "../../../../host/games/mahjong/house/simple.js";
import { mahjong } from "../../../support/built-in.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import { expectGolden, seatOf } from "../../../support/games.js";
import { dealOf } from "./table.js";

/** Takes the highest claim, chows too, so that hands are short. */
const eager = () => seatOf({ ...simple(), ClaimTile: ({ claims }) => claims[0] });

test("a shuffled hand", async () => {
  const deal = dealFromSeed(mahjong, { limit: 1000, hands: 1 }, 4, "shuffled");
  const { points } = await expectGolden(mahjong, "shuffled", deal, [eager(), eager(), eager(), eager()]);
  expect(Math.max(...points)).toBeGreaterThan(0);
});

test("kongs, a fault and a limit hand", async () => {
  const deal = dealOf(
    [
      {
        east: "3C 3C 3C 3C 1B 4B 7B 2D 5D 8D EW SW WW RD",
        south: "RD RD RD 1C 2C 4C 5C 6C 7C 8C 9C GD GD",
        west: "1B 2B 3B 4B 5B 6B 7B 8B 9B 1D 2D WD WD",
        draws: "8D 9C 3D",
        loose: "NW 9D",
      },
      { east: "1B 9B 1C 9C 1D 9D EW SW WW NW RD GD WD WD" },
    ],
    500,
  );
  const wrong = seatOf({ ...simple(), TakeTurn: () => ({ kind: "kong", tile: "NW" }) });
  const { faults } = await expectGolden(mahjong, "arranged", deal, [eager(), eager(), eager(), wrong]);
  expect(faults).toMatchObject([{ seat: 4, fault: { kind: "illegal-play" } }]);
});

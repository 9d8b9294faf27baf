import { expect, test } from "vitest";
import { evolution } from "../../../support/built-in.js";
import { reportGame } from "../../../../host/engine/transcript.js";
import { momentsOf } from "../../../../host/games/evolution/views/moments.js";
import { dealOf, faulting, holdings, playOut, randomSeats, row } from "./support.js";

// With one card each and a single target, chance has no part in this game.
const players = ["carnivore", "p1", "p1"].map((species) => holdings(species, "horns"));
const deal = dealOf(players, { wateringHole: 1, maxTurns: 1, isDealt: true });
const seats = randomSeats("any", 3);
const { outcome } = playOut(deal, seats.with(2, faulting(seats[2], 0)));
const momentsFor = (...teams: string[]) =>
  momentsOf(reportGame(evolution, { seed: "any", deal, teams, outcome }));

test("a replay shows an attack on the table as it was, then what came of it, and keeps a removal", () => {
  const moments = momentsFor("T11", "T12", "T13");
  expect(moments.map(({ seats }) => seats[2].isRemoved).join()).toBe(
    "false,false,false,true,true,true,true,true",
  );
  expect(moments.slice(3, 6)).toMatchObject([
    { faultOf: 3 },
    {
      caption: "T11 has one option, and attacks species 0 of T12 with species 0.",
      faultOf: undefined,
      actor: { seat: 1, species: 0 },
      defender: { seat: 2, species: 0 },
      seats: [{ species: row("carnivore") }, { species: row("p1") }, { name: "T13" }],
    },
    {
      caption: "Species 0 of T12 is bitten and dies out, which pays 2 cards.",
      effects: ["Species 0 of T11 eats."],
      seats: [{ species: row("f1 carnivore") }, { species: [] }, { name: "T13" }],
    },
  ]);
});

test("a name is put in as it is, and with its seat if it sits twice", () => {
  expect(momentsFor("$& seat 2", "T12", "T12")[4].caption).toBe(
    "$& seat 2 has one option, and attacks species 0 of T12 in seat 2 with species 0.",
  );
});

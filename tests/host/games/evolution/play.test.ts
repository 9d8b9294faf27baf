import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evolution } from "../../../support/built-in.js";
import { play } from "../../../../host/games/evolution/play.js";
import { type Position, withChanges } from "../../../../host/games/evolution/record/positions.js";
import { cardsUsedBy } from "../../../../host/games/evolution/rules/actions.js";
import { boardOf } from "../../../../host/games/evolution/rules/board.js";
import { DECK, scoreOf, TRAITS } from "../../../../host/games/evolution/rules/pieces.js";
import type { CallRecord } from "../../../../host/engine/game.js";
import { times } from "../../../../host/base/lists.js";
import { playAgain } from "../../../../host/engine/public/play-again.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { dealOf, faulting, holdings, playOut, randomSeats, row, seatOf, seededDeal } from "./support.js";

/** Gives its first card as food, buys nothing, and feeds its first hungry species. */
const plain = () =>
  seatOf({
    StartTurn: () => undefined,
    ChooseActions: () => ({ foodCard: 0 }),
    Feed: ({ species }) => ({
      kind: "eat",
      species: species.findIndex((each) => each.food < each.population),
    }),
  });

const blanks = (count: number) => times(count, () => ({ food: 0, trait: "horns" as const }));
const table = (rows: string[], changes = {}) =>
  dealOf(
    rows.map((each) => holdings(each)),
    { wateringHole: 99, deck: blanks(122), ...changes },
  );
const callsTo = (calls: CallRecord[], name: string) => calls.filter(({ routine }) => routine === name);
const seatsOf = (calls: CallRecord[], name: string) => callsTo(calls, name).map(({ seat }) => seat);

describe("a game", () => {
  test("passes the start on after each turn, and scores what the last turn leaves", () => {
    const { calls, outcome } = playOut(
      table(["", "p2 horns", ""], { startingSeat: 3, maxTurns: 3 }),
      times(3, plain),
    );
    expect(seatsOf(calls, "StartTurn")).toEqual([3, 1, 2, 1, 2, 3, 2, 3, 1]);
    expect(outcome).toMatchObject({ points: [4, 9, 4], ranks: [2, 1, 2] });
  });

  test.each([
    [12, 0],
    [13, 1],
    [25, 1],
    [26, 2],
  ])("with a deck of %i and 13 cards due in a turn has %i turns", (size, turns) => {
    const { calls } = playOut(table(["", "p1", "p1, p1"], { deck: blanks(size) }), times(3, plain));
    expect(callsTo(calls, "StartTurn")).toHaveLength(3 * turns);
  });

  test("shows the species before and after a player as they are before anybody's actions", () => {
    const growing = seatOf({
      StartTurn: () => undefined,
      ChooseActions: () => ({ foodCard: 0, growBody: [{ species: 0, card: 1 }] }),
      Feed: () => ({ kind: "pass" }),
    });
    const { calls } = playOut(
      table(["p1", "p2", "p3"], { startingSeat: 2, maxTurns: 1 }),
      times(3, () => growing),
    );
    expect(callsTo(calls, "ChooseActions").map(({ args }) => args)).toEqual([
      [[], [row("p3"), row("p1")]],
      [[row("p2")], [row("p1")]],
      [[row("p2"), row("p3")], []],
    ]);
  });

  test("acts for a player with one option, even into horns, and fills its fat", () => {
    const rows = ["p2 carnivore climbing", "horns", "b3 s1 fat-tissue burrowing"];
    const { calls } = playOut(table(rows, { maxTurns: 2 }), times(3, plain));
    const secondTurn = callsTo(calls, "StartTurn").slice(3);
    expect(calls.slice(0, calls.indexOf(secondTurn[0])).map(({ routine }) => routine)).not.toContain("Feed");
    expect(secondTurn.map(({ args }) => args[0].species)).toEqual(
      ["p1", "b3 s3 fat-tissue burrowing", "carnivore climbing"].map(row),
    );
  });

  test("asks a player that has passed no more, until the next turn", () => {
    const passing = seatOf({
      StartTurn: () => undefined,
      ChooseActions: () => ({ foodCard: 0, newSpecies: [{ card: 1 }] }),
      Feed: () => ({ kind: "pass" }),
    });
    const { calls } = playOut(table(["", "p3", "p3"], { maxTurns: 2 }), [passing, plain(), plain()]);
    expect(seatsOf(calls, "Feed")).toEqual([1, 1]);
  });
});

describe("a player that faults", () => {
  const ROWS = ["p2 horns, p2", "p2, p2", "p3, p3"];

  test("while choosing gives no food, is hidden from then on, and keeps its points", () => {
    const deal = table(ROWS, { maxTurns: 2, deck: times(40, () => ({ food: 1, trait: "horns" })) });
    const { calls, outcome } = playOut(deal, [faulting(plain(), 0), plain(), plain()]);
    expect(callsTo(calls, "Feed")[0]).toMatchObject({
      seat: 2,
      args: [{ wateringHole: 101 }, [row("p3, p3")]],
    });
    expect(outcome).toMatchObject({ points: [5, 12, 18], ranks: [3, 2, 1] });
  });

  test("as the starting player costs the next one no start", () => {
    const { calls } = playOut(table(ROWS, { maxTurns: 3 }), [faulting(plain(), 1), plain(), plain()]);
    expect(seatsOf(calls, "StartTurn")).toEqual([1, 2, 3, 2, 3, 3, 2]);
  });

  test("in the middle of feeding leaves the round to the next player, and bags nothing more", () => {
    const { calls, outcome } = playOut(table(ROWS, { maxTurns: 1 }), [
      plain(),
      faulting(plain(), 2),
      plain(),
    ]);
    expect(callsTo(calls, "Feed").map(({ seat, args }) => [seat, args[1].length])).toEqual([
      [1, 2],
      [2, 2],
      [3, 2],
      [1, 2],
      [2, 2],
      [3, 1],
      [3, 1],
    ]);
    expect(outcome.points).toEqual([9, 4, 12]);
  });

  test.each([
    ["one is left, who plays the deck out", [0, 0, 999], 27],
    ["none is left", [0, 0, 0], 3],
  ])("does not stop the game from ending when %s", (_name, afterRequests, starts) => {
    const seats = afterRequests.map((count) => faulting(plain(), count));
    expect(
      callsTo(playOut(table(["", "", ""], { deck: blanks(108) }), seats).calls, "StartTurn"),
    ).toHaveLength(starts);
  });
});

describe("in random games with faults", () => {
  const games = fc
    .record({
      seed: fc.string(),
      faults: fc.array(fc.nat(25), { minLength: 3, maxLength: 8 }),
      wateringHole: fc.nat(40),
    })
    .map(({ seed, faults, wateringHole }) => {
      const deal = { ...seededDeal(seed, faults.length), wateringHole };
      const seats = randomSeats(seed, faults.length).map((seat, index) => faulting(seat, faults[index]));
      return { deal, ...playOut(deal, seats) };
    });
  const always = (check) => fc.assert(fc.property(games, check), { numRuns: 25 });

  test("every species stays within its limits, and no card is lost or doubled", () => {
    always(({ deal, calls }) => {
      const board = boardOf(deal);
      const everybody = [...board.players];
      const spent = [];
      board.watch = (event) => {
        if (!("step" in event)) return;
        const all = [...spent, ...board.deck, ...everybody.flatMap(({ cards }) => cards)];
        expect([all.length, new Set(all).size, board.wateringHole >= 0]).toEqual([122, 122, true]);
        const isBroken = ({ food, population, body, fatFood, traits }) =>
          population < Math.max(1, food) ||
          Math.max(population, body) > 7 ||
          fatFood > (traits.includes("fat-tissue") ? body : 0) ||
          Math.min(3, new Set(traits).size) < traits.length;
        expect(everybody.flatMap(({ species }) => species).filter(isBroken)).toEqual([]);
        if (event.step === "actions")
          spent.push(...cardsUsedBy(event.plan).map((card) => event.player.cards[card]));
      };
      playAgain((referee) => play(deal, referee, board), calls);
      expect(spent.length).toBe(122 - board.deck.length - everybody.flatMap(({ cards }) => cards).length);
    });
  });

  test("no card is shown to two seats", () => {
    always(({ calls }) => {
      const shown = calls.flatMap(({ seat, args }) =>
        (JSON.stringify(args).match(/\{"food":-?\d,"trait":"[^"]+"\}/g) ?? []).map((card) => [
          card,
          `${card} ${seat}`,
        ]),
      );
      expect(shown.length).toBeGreaterThan(0);
      expect(new Set(shown.map(([, toSeat]) => toSeat)).size).toBe(new Set(shown.map(([card]) => card)).size);
    });
  });

  test("the record has each fault and each legal answer, and its positions add up to the points", () => {
    always(({ deal, calls, outcome }) => {
      const { lines, positions } = evolution.handRecord(deal, calls);
      const answers = calls.filter(({ result }) => result !== undefined && result !== null);
      expect(lines.filter((line) => "faultOf" in line)).toEqual(
        outcome.faults.map(({ seat }) => ({ faultOf: seat })),
      );
      expect(lines.filter((line) => "cells" in line).map(({ seat }) => seat)).toEqual(
        answers.map(({ seat }) => seat),
      );
      expect((positions as Position[]).reduce(withChanges, []).map(scoreOf)).toEqual(outcome.points);
    });
  });
});

test("random play makes every kind of answer, and breeds every trait", () => {
  const played = times(
    30,
    (seed) => playOut(seededDeal(`${seed}`, 3), randomSeats(`${seed}`, 3)).calls,
  ).flat();
  const answers = JSON.stringify(played.map(({ result }) => result));
  for (const kind of ["eat", "store", "attack", "pass"]) expect(answers).toContain(`"kind":"${kind}"`);
  for (const list of ["newSpecies", "replaceTraits", "growPopulation", "growBody"])
    expect(answers).toContain(`"${list}":[{`);
  const bred = callsTo(played, "Feed").flatMap(({ args }) => args[0].species.flatMap(({ traits }) => traits));
  expect(new Set(bred)).toEqual(new Set(TRAITS));
});

describe("the settings", () => {
  test("a sorted deck leaves nothing to chance", () => {
    expect(seededDeal("any", 8, { deck: "sorted" })).toMatchObject({ deck: DECK, startingSeat: 1 });
  });

  test.each([
    [{ maxTurns: 0 }, /maxTurns.* must be a whole number from 1 to 30/],
    [{ deck: "random" }, /deck must be one of "shuffled", "sorted"/],
    [{ turns: 3 }, /turns/],
  ])("%j is refused", (rules, message) => {
    expect(() => parseSettings(evolution, { rules })).toThrow(message);
  });
});

// The settings, the deal, and what a live table needs.
import { expect, test } from "vitest";
import { mahjong } from "../../../support/built-in.js";
import { shuffledWall } from "../../../../host/games/mahjong/rules/wall.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { playOut } from "../../../support/games.js";
import { playHands } from "./table.js";

const dealOf = (rules, seed = "deal") =>
  dealFromSeed(mahjong, parseSettings(mahjong, { rules }).rules, 4, seed);

test.each([
  [{ limit: 99 }, /limit.*100 to 999999/],
  [{ limit: 1e6 }, /limit.*100 to 999999/],
  [{ hands: 0 }, /hands.*1 to 64/],
  [{ hands: 65 }, /hands.*1 to 64/],
])("the rules %j are refused", (rules, message) => {
  expect(() => dealOf(rules)).toThrow(message);
});

test("players are told the settings", () => {
  expect([{}, { limit: 100, hands: 3 }].map((rules) => mahjong.parameters(dealOf(rules)))).toEqual([
    { ScoreLimit: 1000, MaxHands: 64 },
    { ScoreLimit: 100, MaxHands: 3 },
  ]);
});

test("no two walls are alike, in one deal or in two", () => {
  const walls = ["a", "b"]
    .map((seed) => dealOf({}, seed))
    .flatMap(({ seed, walls }) => walls.map((wall) => shuffledWall(seed, wall)));
  expect(new Set(walls.map(String)).size).toBe(128);
});

test("a game of endless draws stops after 64 hands", () => {
  const passive = { respond: ({ question }) => ({ answer: question?.defaultAnswer() }) };
  const { calls } = playOut(mahjong, dealOf({}), Array(4).fill(passive));
  const results = calls.filter(({ seat, routine }) => seat === 1 && routine === "EndHand");
  expect([results.length, results.findIndex(({ args }) => args[0].isLastHand)]).toEqual([64, 63]);
});

const KONG = { south: "WD WD WD 2B 5B 8B 1D 4D 7D EW SW WW NW" };
const callsOfSouth = () =>
  playHands([{}, KONG], ["2 pung WD", "2 kong WD"]).calls.filter(({ seat }) => seat === 2);

test("a live table pauses after each move that all can see, and rests after a hand", () => {
  const pauses = callsOfSouth().map((call) => [
    call.args[0].kind ?? call.routine,
    mahjong.live.pauseAfter(call),
  ]);
  expect(Object.fromEntries(pauses.filter(([, pause]) => pause))).toEqual({
    discard: "moment",
    claim: "moment",
    kong: "moment",
    EndHand: "rest",
  });
});

test("a computer that takes over is told the present hand, and asked nothing", () => {
  const calls = callsOfSouth();
  const recap = mahjong.live.recap(
    calls.slice(0, calls.findIndex(({ args }) => args[0].kind === "kong") + 1),
  );
  expect(recap).toMatchObject([
    { routine: "StartHand", args: [{ hand: 2 }] },
    ...["discard", "claim", "kong"].map((kind) => ({ routine: "Inform", args: [{ kind }] })),
  ]);
});

import { describe, expect, test } from "vitest";
import { sum, times } from "../../../../host/base/lists.js";
import { DEALT_COMPLETE, WAITING } from "./layouts.js";
import { playHands } from "./table.js";

describe("a game", () => {
  const startsOf = ({ events }) =>
    events.filter(({ kind }) => kind === "deal").map(({ roundWind, east }) => `${roundWind}${east}`);

  test("moves the winds after every win, East's too, and ends after sixteen", () => {
    const game = playHands(Array(20).fill(DEALT_COMPLETE), [], 500);
    expect(startsOf(game).join(" ")).toBe("EW1 EW2 EW3 EW4 SW1 SW2 SW3 SW4 WW1 WW2 WW3 WW4 NW1 NW2 NW3 NW4");
    expect(game.results.map(({ isLastHand }) => isLastHand)).toEqual(times(16, (index) => index === 15));
    expect(game.results[1]).toMatchObject({
      payments: [-1000, 3000, -1000, -1000],
      scores: [2000, 2000, -2000, -2000],
    });
  });

  test("keeps the winds after a drawn hand, and ends when its walls are used", () => {
    const game = playHands([{}, DEALT_COMPLETE, {}, {}]);
    expect(startsOf(game)).toEqual(["EW1", "EW1", "EW2", "EW2"]);
    expect(game.results.map(({ isLastHand }) => isLastHand)).toEqual([false, false, false, true]);
    expect(game.outcome).toMatchObject({ points: [6000, -2000, -2000, -2000], ranks: [1, 2, 2, 2] });
  });

  test("lets no stand-in win, on the deal, a draw or a discard", () => {
    const { south } = WAITING;
    const game = playHands([{ south, draws: "8C 3C 9C 9C 3C" }, DEALT_COMPLETE, DEALT_COMPLETE], ["2 fault"]);
    expect(game.story).toEqual(expect.arrayContaining(["3 discard 3C", "2 draw 3C", "2 discard 3C"]));
    expect(game.results.map(({ win }) => win?.seat)).toEqual([undefined, 1, undefined]);
    expect(game.record.lines.filter((line) => "faultOf" in line)).toEqual([{ faultOf: 2 }]);
  });

  test("keeps a seat's points as they were at its fault, though its stand-in pays", () => {
    const { outcome, results } = playHands([DEALT_COMPLETE, {}, DEALT_COMPLETE], ["1 fault"]);
    expect([results[2].scores, outcome.points]).toEqual([
      [4000, 4000, -4000, -4000],
      [6000, 4000, -4000, -4000],
    ]);
    expect([sum(results[2].payments), outcome.ranks]).toEqual([0, [4, 1, 2, 2]]);
  });
});

import type { Random, Scenario } from "cardroom/game";
import { at, inTurn, times } from "../../../base/lists.js";
import { ALL_SEATS } from "../seats.js";
import { deal, STANDARD_RULES } from "../settings.js";
import { SEATS } from "../tiles.js";
import type { Deal } from "../types.js";
import { stage, type Staging } from "./arrange.js";
import { MOMENTS } from "./moments.js";
import { cue, EAST, NORTH, offered, quickWin, SOUTH, toTheLastTile, WEST } from "./stagings.js";

/** The hands of one trial, all for the same seat. */
type Hands = (index: number, random: Random) => Staging[];

function scenario(
  name: string,
  games: number,
  summary: string,
  handsOf: Hands,
  limits = [STANDARD_RULES.limit],
): Scenario<Deal> {
  return {
    name,
    games,
    summary,
    trial(index, random) {
      const hands = handsOf(index, random);
      const walls = hands.map((hand) => stage(hand, random));
      return {
        deal: { limit: inTurn(limits, index), seed: "", walls },
        seats: SEATS,
        seat: at(hands, 0).seat,
      };
    },
  };
}

const GATES_OF_HEAVEN = "1B 1B 1B 2B 3B 4B 5B 6B 7B 8B 9B 9B 9B";

const THREE_CLAIMS: Staging = {
  ...offered("3C", SOUTH, "1B 2B 3B 4B 5B 6B 7B 8B 9B 1C 2C EW EW"),
  west: "1B 2B 3B 4B 5B 6B 7B 8B 9B 2C 4C SW SW",
  north: "1D 2D 3D 4D 5D 6D 7D 8D 9D 4C 5C WW WW",
  cues: [cue(EAST, "discard", "3C"), cue(WEST, "mahjong", "3C"), cue(NORTH, "mahjong", "3C")],
};

export const SCENARIOS: readonly Scenario<Deal>[] = [
  {
    name: "every-seat",
    games: SEATS,
    summary:
      "One shuffled hand in each seat. Inform tells of the player's own moves too, and of no other seat's drawn tile.",
    trial: (index, random) => ({
      deal: deal({ ...STANDARD_RULES, hands: 1 }, SEATS, random),
      seats: SEATS,
      seat: inTurn(ALL_SEATS, index),
    }),
  },

  ...MOMENTS.map(({ name, summary, hands }) =>
    scenario(name, hands.length, summary, (index) => [inTurn(hands, index)]),
  ),

  scenario(
    "empty-wall",
    2,
    "The last live tile is the fourth of a kind, but no kong is allowed then.",
    (_index, random) => [toTheLastTile(random)],
  ),

  scenario(
    "drawn-hands",
    2,
    "The wall runs out, or three claim Mahjong. Then `win` is null, and the winds stay.",
    (index, random) => [index % 2 === 0 ? toTheLastTile(random) : THREE_CLAIMS, quickWin(SOUTH, EAST)],
  ),

  scenario(
    "four-rounds",
    2,
    "Sixteen short hands. East and the round's wind move on, and each hand has all 136 tiles again.",
    (index) => times(16, (wins) => quickWin(inTurn([EAST, NORTH], index), inTurn(ALL_SEATS, wins))),
  ),

  scenario(
    "won-on-the-deal",
    2,
    "A hand ends before anyone has a turn. In one game it is the player's own.",
    (index) => {
      const seat = inTurn([SOUTH, WEST], index);
      return [
        quickWin(seat, 1),
        { seat, east: "1B 2B 3B 4C 5C 6C 7D 8D 9D RD RD RD NW NW" },
        quickWin(seat, 3),
      ];
    },
  ),

  scenario(
    "other-limits",
    3,
    "ScoreLimit is not 1000, and a special hand scores it. That is one group, with no points or doubles.",
    (index) => [quickWin(inTurn([EAST, WEST, NORTH], index), EAST, GATES_OF_HEAVEN)],
    [100, 5000, 999_999],
  ),
];

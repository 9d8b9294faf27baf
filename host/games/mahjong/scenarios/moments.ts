// Scenarios of one hand, which comes to its point in the first turns. A claim or kong is one that most would want.
import type { Staging } from "./arrange.js";
import { cue, EAST, holding, NORTH, offered, SOUTH, WEST } from "./stagings.js";

interface Moment {
  name: string;
  summary: string;
  /** One for each trial. */
  hands: Staging[];
}

/** West pungs a discard, North draws a tile that leaves it fishing, and West adds the tile that North needs. */
const robbing = (north: string, drawn: string): Staging => ({
  ...offered("6D", NORTH, north),
  west: "6D 6D WD",
  draws: `${drawn} EW SW 6D`,
  cues: [cue(EAST, "discard", "6D"), cue(WEST, "pung", "6D"), cue(WEST, "kong", "6D")],
});

export const MOMENTS: readonly Moment[] = [
  {
    name: "east-opens",
    summary: "East is dealt 14 tiles and does not draw, so `drawn` is null in its first turn.",
    hands: [holding(EAST, ""), holding(EAST, "1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D SW SW NW")],
  },
  {
    name: "dragons",
    summary: 'RD, GD and WD end in "D", but are no Circles, and make no chow.',
    hands: [
      offered("RD", SOUTH, "1D 2D 4D 5D 8D 9D 2B 7C NW RD RD GD WD"),
      offered("GD", SOUTH, "1D 3D 5D 7D 9D 4B 4C EW SW RD GD GD WD"),
    ],
  },
  {
    name: "after-a-claim",
    summary:
      "After a chow or pung the player discards without a draw. `drawn` is null, and the set has left `tiles`.",
    hands: [
      offered("RD", WEST, "1B 2B 3B 4C 5C 6C 7D 8D 5B 5B NW RD RD"),
      offered("3C", SOUTH, "1B 2B 3B 1C 2C 4D 5D 6D 7B 8B 9D 9D NW"),
    ],
  },
  {
    name: "several-chows",
    summary:
      "A discard fits two or three chows. Each is named by its lowest tile, which need not be the discard.",
    hands: [
      offered("5B", SOUTH, "3B 4B 6B 7B 1C 2C 3C 7D 8D 9D EW EW NW"),
      offered("6C", SOUTH, "4C 5C 7C 1B 2B 3B 4D 5D 9D 9D SW NW WD"),
    ],
  },
  {
    name: "ends-of-suits",
    summary:
      "A 1 or a 9 is discarded. No chow goes round from 9 to 1, or on into the next suit or the winds.",
    hands: [
      offered("9B", SOUTH, "1B 2B 8B 9B 9B 1C 2C 4D 5D 6D EW NW WD"),
      offered("1C", SOUTH, "8B 9B 1C 2C 3C 8C 9C 4D 4D 7D SW NW WD"),
      offered("9D", SOUTH, "1B 2B 3B 5C 5C 1D 7D 8D EW SW WW NW WD"),
      offered("1B", SOUTH, "1B 1B 2B 8B 9B 3C 4C 5C 6D 7D NW GD WD"),
    ],
  },
  {
    name: "chow-out-of-turn",
    summary: "The discard would make a pung or a chow, but only the next player may chow.",
    hands: [WEST, NORTH].map((seat) => offered("5C", seat, "4C 5C 5C 6C 1B 2B 3B 7D 8D EW EW NW WD")),
  },
  {
    name: "outbid-claims",
    summary: "The player's chow or pung loses to another's claim, so it must wait for Inform to tell.",
    hands: [
      {
        ...offered("3C", SOUTH, "1B 2B 3B 1C 2C 4D 5D 6D 7B 8B 9D 9D NW"),
        north: "3C 3C",
        cues: [cue(EAST, "discard", "3C"), cue(NORTH, "pung", "3C")],
      },
      {
        ...offered("RD", WEST, "1B 2B 3B 4C 5C 6C 7D 8D 5B 5B NW RD RD"),
        north: "1C 2C 3C 7C 8C 9C 1D 2D 3D 4D 5D 6D RD",
        cues: [cue(EAST, "discard", "RD"), cue(NORTH, "mahjong", "RD")],
      },
    ],
  },
  {
    name: "concealed-kongs",
    summary:
      "The player holds four of a kind, and the loose tile makes four more. Each kong brings another TakeTurn.",
    hands: [EAST, WEST].map((seat) => ({
      ...holding(seat, "RD RD RD RD 9C 9C 9C 2B 3B 5D 5D 8D NW"),
      loose: "9C 7B",
    })),
  },
  {
    name: "claimed-kongs",
    summary:
      "The player holds three of a discard. Unlike a pung, that kong is followed by a draw, of a loose tile.",
    hands: [SOUTH, NORTH].map((seat) => ({
      ...offered("GD", seat, "GD GD GD 2B 3B 4B 6C 7C 2D 2D 9D SW NW"),
      loose: "5B",
    })),
  },
  {
    name: "added-kongs",
    summary:
      "The player draws the fourth tile of its exposed pung, so `kongs` names a tile that it holds only once.",
    hands: [SOUTH, NORTH].map((seat) => ({
      ...offered("WD", seat, "WD WD 2B 3B 4B 6C 7C 2D 2D 5D 9D 9B NW"),
      draws: "EW SW WW WD",
    })),
  },
  {
    name: "others-kongs",
    summary: "Opponents declare all three kinds of kong. An added one shows one more tile, and not four.",
    hands: [
      {
        seat: NORTH,
        east: "EW EW EW EW RD",
        south: "RD RD RD GD",
        west: "GD GD GD",
        cues: [
          cue(EAST, "kong", "EW"),
          cue(EAST, "discard", "RD"),
          cue(SOUTH, "kong", "RD"),
          cue(SOUTH, "discard", "GD"),
          cue(WEST, "pung", "GD"),
          cue(WEST, "kong", "GD"),
        ],
      },
    ],
  },
  {
    name: "robbing",
    summary:
      "The tile on offer is being added to a pung. It is no discard, and can be claimed only for Mahjong.",
    hands: [
      robbing("1B 2B 3B 4B 5B 6B 7B 8B 9B 5C 5C 4D NW", "5D"),
      robbing("1B 2B 3B 4B 5B 6B 7B 8B 9B 5C 5C 4D 5D", "NW"),
    ],
  },
];

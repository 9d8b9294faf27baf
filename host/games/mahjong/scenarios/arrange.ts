import { at } from "../../../base/lists.js";
import type { Random } from "cardroom/game";
import { readTiles } from "../notation.js";
import { ALL_TILES, DEALT_TO } from "../rules/wall.js";
import { ALL_SEATS } from "../seats.js";
import { without } from "../tiles.js";
import type { Arrangement, Cue, Tile } from "../types.js";

/** The tiles that matter in a hand, as "1B 2B RD". All others fall by chance. */
export interface Layout {
  east?: string;
  south?: string;
  west?: string;
  north?: string;
  /** From the first live tile on. */
  draws?: string;
  loose?: string;
}

export interface Staging extends Layout {
  /** Of the player on trial. The script plays the other three. */
  seat: number;
  cues?: Cue[];
}

export function arrangeWall(layout: Layout, random: Random): Tile[] {
  const { east, south, west, north, draws, loose } = layout;
  const read = (text = ""): Tile[] => readTiles(text);
  const [hands, front, back] = [
    [east, south, west, north].map((hand) => read(hand)),
    read(draws),
    read(loose),
  ];
  const rest = random.shuffled(without(ALL_TILES, ...hands.flat(), ...front, ...back));
  const dealt = DEALT_TO.map((place) => at(hands, place).shift() ?? at(rest.splice(0, 1), 0));
  if (hands.flat().length > 0) throw new RangeError(`No hand has room for ${hands.flat().join(" ")}`);
  return [...dealt, ...front, ...rest, ...back.toReversed()];
}

export function stage({ seat, cues = [], ...layout }: Staging, random: Random): Arrangement {
  const seats = ALL_SEATS.filter((other) => other !== seat);
  return { tiles: arrangeWall(layout, random), script: { seats, cues } };
}

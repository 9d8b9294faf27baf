import type { VNode } from "preact";
import { at } from "../../../../base/lists.js";
import { KINDS, nameOf, numberOf, placeOf, suitOf } from "../../tiles.js";
import type { Dragon, Tile, Wind } from "../../types.js";
import { FACE_DOWN, type Held } from "../position.js";
import { bamboos, circles } from "./pips.js";
import { characters, DRAGON_STROKES, WIND_PATHS } from "./script.js";
import { INK, type Stroke, stroke } from "./strokes.js";
import "./tiles.css";

const SUIT_PICTURES = { B: bamboos, C: characters, D: circles };
const SUIT_INKS = { B: INK.green, C: INK.red, D: INK.blue };

interface Face {
  index: string;
  ink: string;
  strokes: Stroke[];
}

const wind = (index: string, path: string): Face => ({
  index,
  ink: INK.black,
  strokes: [stroke(INK.black, 4, path)],
});

const HONOUR_FACES: Record<Wind | Dragon, Face> = {
  EW: wind("E", WIND_PATHS.EW),
  SW: wind("S", WIND_PATHS.SW),
  WW: wind("W", WIND_PATHS.WW),
  NW: wind("N", WIND_PATHS.NW),
  RD: { index: "R", ink: INK.red, strokes: DRAGON_STROKES.RD },
  GD: { index: "G", ink: INK.green, strokes: DRAGON_STROKES.GD },
  WD: { index: "Wh", ink: INK.blue, strokes: DRAGON_STROKES.WD },
};

function faceOf(tile: Tile): Face {
  const [suit, number] = [suitOf(tile), numberOf(tile)];
  if (!suit) return HONOUR_FACES[tile as Wind | Dragon];
  return { index: `${number}`, ink: SUIT_INKS[suit], strokes: SUIT_PICTURES[suit](number) };
}

const FACES = KINDS.map(faceOf);

/** It is 1em wide: set `font-size` to scale it. */
export function TileImage({ tile }: { tile: Held }): VNode {
  if (tile === FACE_DOWN) return <span class="mj-tile mj-back" role="img" aria-label="Face-down tile" />;
  const face = at(FACES, placeOf(tile));
  return (
    <svg class="mj-tile" viewBox="0 0 60 80" role="img" aria-label={nameOf(tile)}>
      {face.strokes.map(({ ink, width, path }) => (
        <path d={path} stroke={ink} stroke-width={width} />
      ))}
      <text x="4" y="21" fill={face.ink}>
        {face.index}
      </text>
    </svg>
  );
}

export function Tiles({ tiles, label }: { tiles: readonly Held[]; label?: string }): VNode {
  return (
    <span class="mj-tiles" role={label ? "group" : undefined} aria-label={label}>
      {tiles.map((tile) => (
        <TileImage tile={tile} />
      ))}
    </span>
  );
}

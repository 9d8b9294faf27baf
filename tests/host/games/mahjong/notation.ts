import { isTile, sorted } from "../../../../host/games/mahjong/tiles.js";
import type { DeclaredSet, Tile, WinningHand } from "../../../../host/games/mahjong/types.js";

/** "123B EEW RD" is three Bamboos, two East Winds and a Red Dragon. */
export function tiles(text: string): Tile[] {
  const words = text.split(" ").filter(Boolean);
  const named = words.flatMap((word) => [...word.slice(0, -1)].map((first) => `${first}${word.at(-1)}`));
  if (!named.every(isTile)) throw new Error(`"${text}" is not all tiles`);
  return named;
}

/** Each word is a set. One in brackets is a concealed kong. */
export function sets(text: string): DeclaredSet[] {
  return text
    .split(" ")
    .filter(Boolean)
    .map((word) => {
      const held = tiles(word.replace(/[()]/g, ""));
      const kind = held.length === 4 ? "kong" : held[0] === held[1] ? "pung" : "chow";
      return { kind, tiles: held, isConcealed: word.startsWith("(") };
    });
}

/** "declared sets | concealed tiles + winning tile". Unless told otherwise, South wins on a discard in the East round. */
export function win(text: string, changes: Partial<WinningHand> = {}): WinningHand {
  const [tile, concealed, declared = ""] = text.split(/[|+]/).reverse();
  return {
    concealed: sorted(tiles(concealed)),
    sets: sets(declared),
    tile: tiles(tile)[0],
    source: "discard",
    ownWind: "SW",
    roundWind: "EW",
    isStanding: false,
    isWallEmpty: false,
    isEastsFirstDiscard: false,
    looseTiles: changes.source === "loose" ? 1 : 0,
    limit: 1000,
    ...changes,
  };
}

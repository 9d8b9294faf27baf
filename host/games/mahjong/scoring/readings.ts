// A winning hand can often be read in several ways. Each reading is scored, and the best one counts.
import { arrangementsOf } from "../hands/arrangements.js";
import { waitsOf } from "../hands/complete.js";
import { at } from "../../../base/lists.js";
import { DRAGONS, isHonour, suitOf, WINDS } from "../tiles.js";
import type { Group, Tile, WinningHand } from "../types.js";

/** Four sets and a pair, of which the winning tile finished one. It has the words that the rules use. */
export interface Reading extends WinningHand {
  groups: Group[];
  finished: Group;
  tiles: Tile[];
  /** Kongs included. */
  pungs: Group[];
  pair: Tile;
  waits: Tile[];
}

export function readingsOf(hand: WinningHand): Reading[] {
  const waits = waitsOf(hand.concealed, hand.sets);
  const declared = hand.sets.map(({ kind, tiles, isConcealed }) => ({
    kind,
    tiles: [...tiles],
    isConcealed,
  }));
  return arrangementsOf([...hand.concealed, hand.tile]).flatMap((arrangement) =>
    arrangement
      .filter((group) => group.tiles.includes(hand.tile))
      .map((last) => {
        const finished = { ...last, isConcealed: !isClaimed(hand) };
        const groups = [...declared, ...arrangement.map((group) => (group === last ? finished : group))];
        return {
          ...hand,
          groups,
          finished,
          tiles: groups.flatMap((group) => group.tiles),
          pungs: groups.filter(({ kind }) => kind === "pung" || kind === "kong"),
          pair: tileOf(at(groups, groups.length - 1)),
          waits,
        };
      }),
  );
}

/** The tile of a pung, a kong or a pair. */
export const tileOf = (group: Group): Tile => at(group.tiles, 0);

export const isClaimed = ({ source }: WinningHand): boolean => source === "discard" || source === "robbed";

export const isDragon = (tile: Tile): boolean => DRAGONS.some((dragon) => dragon === tile);

export const isWind = (tile: Tile): boolean => WINDS.some((wind) => wind === tile);

export const countPungs = ({ pungs }: Reading, isOfKind: (tile: Tile) => boolean): number =>
  pungs.map(tileOf).filter(isOfKind).length;

export const hasNoChows = ({ pungs }: Reading): boolean => pungs.length === 4;

export const hasHonours = ({ tiles }: Reading): boolean => tiles.some(isHonour);

/** Honours aside. */
export const hasOneSuit = ({ tiles }: Reading): boolean =>
  new Set(tiles.filter((tile) => !isHonour(tile)).map(suitOf)).size === 1;

export const isConcealedAndDrawn = ({ groups, source }: Reading): boolean =>
  groups.every((group) => group.isConcealed) && (source === "wall" || source === "loose");

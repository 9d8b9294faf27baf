import { chowFrom, KINDS, seatAfter } from "../tiles.js";
import type { Claim, DeclaredSet, Tile } from "../types.js";
import { kongOf, type Rack } from "./rack.js";

/** A tile that others may claim: a discard, or one on its way to a pung. */
export interface OpenTile {
  tile: Tile;
  from: number;
  isRobbing: boolean;
  isWallEmpty: boolean;
}

export interface MadeClaim {
  seat: number;
  claim: Claim;
}

const PRIORITY: readonly Claim["kind"][] = ["mahjong", "kong", "pung", "chow"];

const CHOWS = KINDS.flatMap((lowest) => {
  const tiles = chowFrom(lowest);
  return tiles ? [{ lowest, tiles }] : [];
});
const CHOWS_WITH = new Map(KINDS.map((tile) => [tile, CHOWS.filter(({ tiles }) => tiles.includes(tile))]));

/** What this seat may claim, in the order of priority. A pass is not among them. */
export function claimsOf(
  seat: number,
  rack: Rack,
  { tile, from, isRobbing, isWallEmpty }: OpenTile,
): Claim[] {
  const claims: Claim[] = rack.waits.includes(tile) ? [{ kind: "mahjong" }] : [];
  if (isRobbing || isWallEmpty) return claims;
  const held = rack.count(tile);
  if (held >= 3) claims.push({ kind: "kong" });
  if (held >= 2) claims.push({ kind: "pung" });
  if (seat !== seatAfter(from)) return claims;
  for (const { lowest, tiles } of CHOWS_WITH.get(tile) ?? []) {
    if (tiles.every((each) => each === tile || rack.tiles.includes(each)))
      claims.push({ kind: "chow", lowest });
  }
  return claims;
}

/** The claims of the highest kind that was made, in the order given. Only Mahjong can be claimed by several. */
export function highestOf(made: readonly MadeClaim[]): MadeClaim[] {
  const highest = PRIORITY.find((kind) => made.some(({ claim }) => claim.kind === kind));
  return made.filter(({ claim }) => claim.kind === highest);
}

/** The set that a chow, pung or kong of this discard lays down. */
export function setOf(claim: Claim, tile: Tile): DeclaredSet {
  if (claim.kind === "chow") return { kind: "chow", tiles: chowFrom(claim.lowest) ?? [], isConcealed: false };
  return claim.kind === "kong"
    ? kongOf(tile, false)
    : { kind: "pung", tiles: [tile, tile, tile], isConcealed: false };
}

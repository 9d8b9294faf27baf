import type { Claim, Tile } from "MahjongParam";

const [SET, PAIR, PART] = [100, 55, 40];

/** The tiles so many steps up the suit. Honours have none, and neither has a 9. */
function above(tile: Tile, ...steps: number[]): Tile[] {
  const numbers = steps.map((step) => Number(tile[0]) + step);
  return numbers
    .filter((number) => number >= 1 && number <= 9)
    .map((number) => `${number}${tile[1]}` as Tile);
}

export function without(tiles: Tile[], leaving: Tile[]): Tile[] {
  const rest = [...tiles];
  for (const tile of leaving) rest.splice(rest.indexOf(tile), 1);
  return rest;
}

/** The two tiles of ours that a pung or a chow uses. */
export function takenBy(claim: Claim, tile: Tile): Tile[] {
  return claim.kind === "chow" ? without(above(claim.lowest, 0, 1, 2), [tile]) : [tile, tile];
}

/** The best split of these sorted tiles. There is room for four sets or parts, and for one pair. */
export function valueOf(tiles: Tile[], declared: number, left: (tile: Tile) => number): number {
  const part = (waits: Tile[]) => {
    const chances = waits.reduce((total, wait) => total + left(wait), 0);
    return chances > 0 ? PART + chances : 0;
  };

  function split([first, ...rest]: Tile[], room: number, hasPair: boolean): number {
    if (rest.length === 0) return 0;
    const values = [split(rest, room, hasPair)];
    const join = (others: Tile[], value: number) => {
      if (room > 0) values.push(value + split(without(rest, others), room - 1, hasPair));
    };
    const [next, afterNext] = above(first, 1, 2);
    if (rest[0] === first && !hasPair) values.push(PAIR + split(rest.slice(1), room, true));
    if (rest[1] === first) join([first, first], SET);
    else if (rest[0] === first) join([first], part([first]));
    if (rest.includes(next) && rest.includes(afterNext)) join([next, afterNext], SET);
    if (rest.includes(next)) join([next], part(above(first, -1, 2)));
    else if (rest.includes(afterNext)) join([afterNext], part([next]));
    return Math.max(...values);
  }

  return SET * declared + split(tiles, 4 - declared, false);
}

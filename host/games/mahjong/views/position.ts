import { ofSeat, times } from "../../../base/lists.js";
import { COPIES, SEATS, sorted, without } from "../tiles.js";
import type { DeclaredSet, HandResult, OnlookerEvent, TableEvent, Tile, Win, Wind } from "../types.js";

export const FACE_DOWN = "face-down";
export type Held = Tile | typeof FACE_DOWN;

type Deal = Omit<Extract<OnlookerEvent, { kind: "deal" }>, "tiles"> & { tiles: Held[][] };

/** What an onlooker notes, or the part of it that one seat is told. */
export type Happening = Deal | Exclude<OnlookerEvent, { kind: "deal" }>;

export interface SeatPosition {
  /** Sorted, and without the drawn tile. */
  concealed: Held[];
  /** Kept apart until the seat discards or declares a kong. A winning tile lies here too. */
  drawn: Held | undefined;
  sets: DeclaredSet[];
  isFishing: boolean;
  isStanding: boolean;
}

/** The table after one event. */
export interface Position {
  /** 0 before the first deal. */
  hand: number;
  east: number;
  firstEast: number;
  roundWind: Wind;
  liveTiles: number;
  looseTilesDrawn: number;
  seats: SeatPosition[];
  scores: number[];
  /** It stays with a discarder until another seat draws or claims, so it says nothing of who may claim. */
  turn?: number | undefined;
  /** The last discard, unless it was claimed, or a tile that is being added to a pung and may be robbed. */
  offered?: { tile: Tile; from: number; state: "discarded" | "dead" | "added" } | undefined;
  deadTiles: Tile[];
  result?: HandResult | undefined;
}

const EMPTY_SEAT: SeatPosition = {
  concealed: [],
  drawn: undefined,
  sets: [],
  isFishing: false,
  isStanding: false,
};

export const BEFORE_THE_DEAL: Position = {
  hand: 0,
  east: 1,
  firstEast: 1,
  roundWind: "EW",
  liveTiles: 122,
  looseTilesDrawn: 0,
  seats: times(SEATS, () => EMPTY_SEAT),
  scores: times(SEATS, () => 0),
  deadTiles: [],
};

export function after(now: Position, event: Happening): Position {
  switch (event.kind) {
    case "deal": {
      const { hand, east, firstEast, roundWind, liveTiles, scores } = event;
      const seats = event.tiles.map((tiles) => ({ ...EMPTY_SEAT, concealed: arranged(tiles) }));
      return { ...BEFORE_THE_DEAL, hand, east, firstEast, roundWind, liveTiles, scores, seats, turn: east };
    }
    case "draw":
      return {
        ...withSeat(unclaimed(now), event.seat, { drawn: event.tile ?? FACE_DOWN }),
        turn: event.seat,
        liveTiles: event.liveTiles,
        looseTilesDrawn: now.looseTilesDrawn + Number(event.isLoose),
      };
    case "discard":
      return {
        ...giveUp(now, event.seat, [event.tile]),
        offered: { tile: event.tile, from: event.seat, state: "discarded" },
      };
    case "claim": {
      const sets = [...ofSeat(now.seats, event.seat).sets, event.set];
      const next = giveUp(now, event.seat, without(event.set.tiles, event.tile));
      return { ...withSeat(next, event.seat, { sets }), turn: event.seat, offered: undefined };
    }
    case "kong":
      return afterKong(now, event);
    case "fishing":
      return withSeat(now, event.seat, { isFishing: event.isFishing, isStanding: event.isStanding });
    case "fault":
      return now;
    case "end": {
      const next = event.win ? afterWin(now, event.win) : unclaimed(now);
      return { ...next, turn: event.win?.seat, offered: undefined, scores: event.scores, result: event };
    }
  }
}

function afterKong(now: Position, { seat, tile, isAdded }: Extract<TableEvent, { kind: "kong" }>): Position {
  const kong: DeclaredSet = { kind: "kong", tiles: times(COPIES, () => tile), isConcealed: !isAdded };
  const { sets } = ofSeat(now.seats, seat);
  if (!isAdded) return withSeat(giveUp(now, seat, kong.tiles), seat, { sets: [...sets, kong] });
  const next = withSeat(giveUp(now, seat, [tile]), seat, { sets: replacing(sets, kong) });
  return { ...next, offered: { tile, from: seat, state: "added" } };
}

/** The winner shows every tile, and a robbed kong is a pung again. */
function afterWin(now: Position, { seat, tile, groups, source, from }: Win): Position {
  const declared = ofSeat(now.seats, seat).sets.flatMap(({ tiles }) => tiles);
  const all = groups.flatMap(({ tiles }) => tiles);
  const next = withSeat(now, seat, { concealed: sorted(without(all, tile, ...declared)), drawn: tile });
  if (source !== "robbed" || from === null) return next;
  const pung: DeclaredSet = { kind: "pung", tiles: [tile, tile, tile], isConcealed: false };
  return withSeat(next, from, { sets: replacing(ofSeat(now.seats, from).sets, pung) });
}

function unclaimed(now: Position): Position {
  const { offered, deadTiles } = now;
  if (offered?.state === "added") return { ...now, offered: undefined };
  if (offered?.state !== "discarded") return now;
  return { ...now, offered: { ...offered, state: "dead" }, deadTiles: [...deadTiles, offered.tile] };
}

/** The drawn tile joins the hand, and these leave it. */
function giveUp(now: Position, seat: number, leaving: readonly Tile[]): Position {
  const { concealed, drawn } = ofSeat(now.seats, seat);
  const held = drawn ? [...concealed, drawn] : concealed;
  const rest = isFaceUp(held) ? sorted(without(held, ...leaving)) : held.slice(leaving.length);
  return withSeat(now, seat, { concealed: rest, drawn: undefined });
}

/** Puts a kong in the place of its pung, or the reverse. */
const replacing = (sets: readonly DeclaredSet[], by: DeclaredSet): DeclaredSet[] =>
  sets.map((set) => (set.kind !== "chow" && set.tiles[0] === by.tiles[0] ? by : set));

const withSeat = (now: Position, seat: number, changes: Partial<SeatPosition>): Position => ({
  ...now,
  seats: now.seats.with(seat - 1, { ...ofSeat(now.seats, seat), ...changes }),
});

export const isFaceUp = (tiles: Held[]): tiles is Tile[] => !tiles.includes(FACE_DOWN);

const arranged = (tiles: Held[]): Held[] => (isFaceUp(tiles) ? sorted(tiles) : tiles);

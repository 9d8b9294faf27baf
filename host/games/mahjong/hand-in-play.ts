import type { Playing } from "cardroom/game";
import { at, ofSeat } from "../../base/lists.js";
import { isComplete } from "./hands/complete.js";
import { ClaimQuestion } from "./questions/claim.js";
import { TurnQuestion } from "./questions/turn.js";
import { claimsOf, highestOf, type MadeClaim, type OpenTile, setOf } from "./rules/claims.js";
import { kongOf, Rack } from "./rules/rack.js";
import { Wall } from "./rules/wall.js";
import { ALL_SEATS, type Seats } from "./seats.js";
import { SEATS, seatAfter, without } from "./tiles.js";
import type { Arrangement, Claim, HandResult, Script, Tile, Win, WinningHand } from "./types.js";

export type Ending = Exclude<HandResult["ending"], "win"> | Mahjong;

export interface Mahjong extends Pick<Win, "seat" | "from"> {
  hand: Omit<WinningHand, "ownWind" | "roundWind" | "limit">;
}

/** Where a turn's tile comes from. "none" is for East's first turn, and after a chow or pung. */
type Draw = "wall" | "loose" | "none";

/** One hand, from the deal to its ending. Scores and winds are the game's concern. */
export class HandInPlay {
  readonly racks: readonly Rack[];
  private readonly wall: Wall;
  private readonly script: Script | undefined;
  private discards = 0;

  constructor(
    private readonly seats: Seats,
    private readonly east: number,
    { tiles, script }: Arrangement,
  ) {
    this.wall = new Wall(tiles);
    this.script = script;
    this.racks = ALL_SEATS.map((seat) => new Rack(this.wall.dealtTo((seat - east + SEATS) % SEATS)));
  }

  *play(): Playing<Ending> {
    for (const seat of seatsAfter(this.east)) this.checkFishing(seat, true);
    const { tiles } = ofSeat(this.racks, this.east);
    if (isComplete(tiles, []) && !this.seats.hasFaulted(this.east))
      return this.mahjong(this.east, at(tiles, tiles.length - 1), "deal", null, 0);

    let seat = this.east;
    let draw: Draw = "none";
    for (;;) {
      const turn: { discard: Tile } | { ending: Ending } = yield* this.takeTurn(seat, draw);
      if ("ending" in turn) return turn.ending;
      const open = this.open(turn.discard, seat, false);
      const claims = yield* this.offer(open);
      const [first] = claims;
      if (first?.claim.kind === "mahjong") return this.settle(claims, open);
      if (open.isWallEmpty) return "empty-wall";
      seat = first?.seat ?? seatAfter(seat);
      draw = first ? this.claim(first, open) : "wall";
    }
  }

  /** A draw, any number of kongs with their loose tiles, and a discard. */
  private *takeTurn(seat: number, firstDraw: Draw): Playing<{ discard: Tile } | { ending: Ending }> {
    const rack = ofSeat(this.racks, seat);
    let looseTiles = 0;
    for (let draw = firstDraw; ; draw = "loose") {
      let drawn: Tile | null = null;
      if (draw !== "none") {
        drawn = this.draw(seat, draw === "loose");
        if (draw === "loose") looseTiles++;
        if (rack.waits.includes(drawn) && !this.seats.hasFaulted(seat))
          return { ending: this.mahjong(seat, drawn, draw, null, looseTiles) };
      }

      const { liveTiles } = this.wall;
      const turn = { tiles: rack.tiles, sets: rack.sets, drawn, kongs: liveTiles > 0 ? rack.kongs() : [] };
      const { kind, tile } = at(
        yield* this.seats.ask([new TurnQuestion(seat, turn, liveTiles)], this.script),
        0,
      );
      if (kind === "discard") {
        rack.giveUp(tile);
        this.seats.inform({ kind, seat, tile });
        const isOpening = this.discards++ === 0 && looseTiles === 0;
        // Letting the drawn tile go changes neither the waits nor a standing hand.
        if (tile !== drawn) this.checkFishing(seat, isOpening);
        return { discard: tile };
      }
      const ending = yield* this.declareKong(seat, tile);
      if (ending) return { ending };
    }
  }

  private draw(seat: number, isLoose: boolean): Tile {
    const tile = isLoose ? this.wall.drawLoose() : this.wall.drawLive();
    ofSeat(this.racks, seat).take(tile);
    this.seats.inform({ kind: "draw", seat, tile, isLoose, liveTiles: this.wall.liveTiles });
    return tile;
  }

  /** It ends the hand if it is robbed. */
  private *declareKong(seat: number, tile: Tile): Playing<Ending | undefined> {
    const rack = ofSeat(this.racks, seat);
    const isAdded = rack.hasPungOf(tile);
    this.seats.inform({ kind: "kong", seat, tile, isAdded });
    if (isAdded) {
      const open = this.open(tile, seat, true);
      const robbers = yield* this.offer(open);
      if (robbers.length > 0) return this.settle(robbers, open);
      rack.addToPung(tile);
    } else {
      rack.layDown(kongOf(tile, true));
    }
    this.checkFishing(seat, false);
    return undefined;
  }

  private open(tile: Tile, from: number, isRobbing: boolean): OpenTile {
    return { tile, from, isRobbing, isWallEmpty: this.wall.liveTiles === 0 };
  }

  /** Asks all who can claim the tile. Returns the highest claims, with the next in turn first. */
  private *offer(open: OpenTile): Playing<MadeClaim[]> {
    const { tile, from, isRobbing, isWallEmpty } = open;
    const questions: ClaimQuestion[] = [];
    for (const seat of seatsAfter(from)) {
      const rack = ofSeat(this.racks, seat);
      const possible = claimsOf(seat, rack, open);
      if (possible.length === 0) continue;
      const claims: Claim[] = [...possible, { kind: "pass" }];
      const offer = { tiles: rack.tiles, sets: rack.sets, tile, from, isRobbing, claims };
      questions.push(new ClaimQuestion(seat, offer, isWallEmpty));
    }
    if (questions.length === 0) return [];
    const answers = yield* this.seats.ask(questions, this.script);
    return highestOf(questions.map(({ seat }, index) => ({ seat, claim: at(answers, index) })));
  }

  private claim({ seat, claim }: MadeClaim, { tile, from }: OpenTile): Draw {
    const rack = ofSeat(this.racks, seat);
    const set = setOf(claim, tile);
    rack.take(tile);
    rack.layDown(set);
    this.seats.inform({ kind: "claim", seat, from, tile, set });
    if (set.kind === "kong") this.checkFishing(seat, false);
    else this.announce(seat, rack.isFishing, false);
    return set.kind === "kong" ? "loose" : "none";
  }

  private settle(winners: readonly MadeClaim[], { tile, from, isRobbing }: OpenTile): Ending {
    if (winners.length === SEATS - 1) return "three-claims";
    const { seat } = at(winners, 0);
    ofSeat(this.racks, seat).take(tile);
    return this.mahjong(seat, tile, isRobbing ? "robbed" : "discard", from, 0);
  }

  private mahjong(
    seat: number,
    tile: Tile,
    source: Win["source"],
    from: number | null,
    looseTiles: number,
  ): Mahjong {
    const { tiles, sets, isStanding } = ofSeat(this.racks, seat);
    const isWallEmpty = this.wall.liveTiles === 0;
    const isEastsFirstDiscard = source === "discard" && this.discards === 1;
    const concealed = without(tiles, tile);
    return {
      seat,
      from,
      hand: { concealed, sets, tile, source, isStanding, isWallEmpty, isEastsFirstDiscard, looseTiles },
    };
  }

  private checkFishing(seat: number, mayStand: boolean): void {
    const rack = ofSeat(this.racks, seat);
    rack.findWaits();
    const isFishing = rack.waits.length > 0;
    this.announce(seat, isFishing, isFishing && mayStand);
  }

  private announce(seat: number, isFishing: boolean, isStanding: boolean): void {
    const rack = ofSeat(this.racks, seat);
    if (rack.isFishing === isFishing && rack.isStanding === isStanding) return;
    [rack.isFishing, rack.isStanding] = [isFishing, isStanding];
    this.seats.inform({ kind: "fishing", seat, isFishing, isStanding });
  }
}

/** The other three, in the order of play. */
function seatsAfter(seat: number): number[] {
  const next = seatAfter(seat);
  const opposite = seatAfter(next);
  return [next, opposite, seatAfter(opposite)];
}

import type { Playing, Table } from "cardroom/game";
import { at, ofSeat } from "../../base/lists.js";
import { HandInPlay, type Mahjong } from "./hand-in-play.js";
import { LIVE_TILES, shuffledWall } from "./rules/wall.js";
import { paymentsFor } from "./scoring/payments.js";
import { scoreOf } from "./scoring/score.js";
import { ALL_SEATS, Seats } from "./seats.js";
import { SEATS, windOf, WINDS } from "./tiles.js";
import type { Deal, HandResult, HandStart, Observer, Win, Wind } from "./types.js";

/** Whoever calls the game has seated the players, by lot or in every order. */
const FIRST_EAST = 1;
const WINS_IN_A_GAME = WINDS.length * SEATS;

export function* play(deal: Deal, table: Table, observe?: Observer): Playing<number[]> {
  const seats = new Seats(table, observe);
  let scores = ALL_SEATS.map(() => 0);
  /** The same, except that a seat's points stop at its fault, while its stand-in goes on paying. */
  let points = scores;
  let wins = 0;

  for (const [index, wall] of deal.walls.entries()) {
    const east = FIRST_EAST + (wins % SEATS);
    const roundWind = at(WINDS, Math.floor(wins / SEATS));
    const hand = new HandInPlay(
      seats,
      east,
      typeof wall === "number" ? { tiles: shuffledWall(deal.seed, wall) } : wall,
    );
    const start = { hand: index + 1, east, firstEast: FIRST_EAST, roundWind, liveTiles: LIVE_TILES, scores };
    const tiles = hand.racks.map((rack) => rack.tiles);
    observe?.({ kind: "deal", ...start, tiles });
    for (const seat of ALL_SEATS) {
      const own: HandStart = { ...start, seat, ownWind: windOf(seat, east), tiles: ofSeat(tiles, seat) };
      table.tell(seat, "StartHand", own);
    }

    const ending = yield* hand.play();
    const win = typeof ending === "string" ? null : winOf(ending, east, roundWind, deal.limit);
    const payments = win ? paymentsFor(win.score, win.seat, east) : ALL_SEATS.map(() => 0);
    scores = scores.map((score, place) => score + at(payments, place));
    points = points.map((kept, place) => (seats.hasFaulted(place + 1) ? kept : at(scores, place)));
    if (win) wins++;

    const isLastHand = wins === WINS_IN_A_GAME || index + 1 === deal.walls.length;
    const result: HandResult = {
      ending: typeof ending === "string" ? ending : "win",
      win,
      payments,
      scores,
      isLastHand,
    };
    observe?.({ kind: "end", ...result });
    for (const seat of ALL_SEATS) table.tell(seat, "EndHand", result);
    if (isLastHand) break;
  }
  return points;
}

function winOf({ seat, from, hand }: Mahjong, east: number, roundWind: Wind, limit: number): Win {
  const scoring = scoreOf({ ...hand, ownWind: windOf(seat, east), roundWind, limit });
  return { seat, tile: hand.tile, source: hand.source, from, ...scoring };
}

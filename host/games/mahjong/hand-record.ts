import { type CallRecord, type HandRecord, playAgain } from "cardroom/game";
import { ofSeat } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { showGroup, showHolding, showTiles } from "./notation.js";
import { play } from "./play.js";
import { kongOf, Rack } from "./rules/rack.js";
import { nameOf, windOf } from "./tiles.js";
import type { Deal, HandResult, OnlookerEvent, RecordedEvent, Tile, Win, Wind } from "./types.js";

type Lines = HandRecord["lines"];

export function handRecord(deal: Deal, calls: readonly CallRecord[]): HandRecord {
  const events: RecordedEvent[] = [];
  playAgain(
    (table, answers) => play(deal, table, (event) => events.push({ ...event, answers: answers() })),
    calls,
  );
  const scribe = new Scribe();
  return {
    opening: [
      ["Tiles", "B is Bamboos, C Characters and D Circles. EW SW WW NW are winds, and RD GD WD dragons."],
      ["Sets", "[Exposed] or (concealed)."],
      [
        "Limits",
        `A hand scores at most ${deal.limit}, and the game has at most ${plural(deal.walls.length, "hand")}.`,
      ],
    ],
    columns: ["Wall", "Takes", "Plays", "Keeps"],
    align: "rlll",
    lines: events.flatMap((event) => scribe.note(event)),
    positions: events,
  };
}

/** Writes a line for each discard and kong, with the tile that came before it. */
class Scribe {
  private racks: Rack[] = [];
  private liveTiles = 0;
  private taken = "";

  note(event: OnlookerEvent): Lines {
    switch (event.kind) {
      case "deal":
        this.racks = event.tiles.map((tiles) => new Rack(tiles));
        [this.liveTiles, this.taken] = [event.liveTiles, ""];
        return remarks(
          `Hand ${event.hand}, in the ${windName(event.roundWind)} round.`,
          ...event.tiles.map(
            (tiles, index) =>
              `Seat ${index + 1} is ${windName(windOf(index + 1, event.east))}, and holds ${showTiles(tiles)}.`,
          ),
        );
      case "draw":
        if (event.tile) this.take(event.seat, event.tile, `${event.isLoose ? "loose " : ""}${event.tile}`);
        this.liveTiles = event.liveTiles;
        return [];
      case "claim":
        this.take(event.seat, event.tile, `${event.set.kind} ${event.tile}`);
        ofSeat(this.racks, event.seat).layDown(event.set);
        return event.set.kind === "kong" ? this.move(event.seat, "") : [];
      case "kong":
        if (event.isAdded) ofSeat(this.racks, event.seat).addToPung(event.tile);
        else ofSeat(this.racks, event.seat).layDown(kongOf(event.tile, true));
        return this.move(event.seat, `kong ${event.tile}`);
      case "discard":
        ofSeat(this.racks, event.seat).giveUp(event.tile);
        return this.move(event.seat, event.tile);
      case "fishing": {
        const rack = ofSeat(this.racks, event.seat);
        const news = showFishing(event, rack.isFishing);
        rack.isFishing = event.isFishing;
        return remarks(`Seat ${event.seat} ${news}.`);
      }
      case "fault":
        return [{ faultOf: event.seat }];
      case "end":
        return remarks(...showResult(event));
    }
  }

  private take(seat: number, tile: Tile, how: string): void {
    ofSeat(this.racks, seat).take(tile);
    this.taken = how;
  }

  private move(seat: number, played: string): Lines {
    const cells = [`${this.liveTiles}`, this.taken, played, showHolding(ofSeat(this.racks, seat))];
    this.taken = "";
    return [{ seat, cells }];
  }
}

const remarks = (...texts: string[]): Lines => texts.map((remark) => ({ remark }));

const windName = (wind: Wind): string => nameOf(wind).replace(" Wind", "");

function showFishing(now: Pick<Rack, "isFishing" | "isStanding">, wasFishing: boolean): string {
  if (!now.isFishing) return "is no longer fishing";
  if (now.isStanding) return "is fishing, with a standing hand";
  return wasFishing ? "no longer has a standing hand" : "is fishing";
}

function showResult({ ending, win, payments, scores }: HandResult): string[] {
  if (!win)
    return [
      `${ending === "empty-wall" ? "The live wall is empty" : "Three claim Mahjong"}, so the hand is drawn.`,
    ];
  const signed = payments.map((payment) => (payment > 0 ? `+${payment}` : `${payment}`));
  return [
    `Seat ${win.seat} wins ${showSource(win)}: ${win.groups.map(showGroup).join(" ")}.`,
    ...showScoring(win),
    `It scores ${win.score}. By seat, the payments are ${signed.join(", ")}, and the scores ${scores.join(", ")}.`,
  ];
}

function showSource({ source, tile, from }: Win): string {
  return {
    deal: "on the deal",
    wall: `by drawing ${tile}`,
    loose: `by drawing the loose tile ${tile}`,
    discard: `on the ${tile} that seat ${String(from)} discarded`,
    robbed: `by robbing the ${tile} of seat ${String(from)}'s kong`,
  }[source];
}

function showScoring({ limitHands, points, doubles }: Win): string[] {
  const parts: [string, string[]][] = [
    ["Limit hand", limitHands],
    ["Points", points.map((each) => `${each.reason} (${each.points})`)],
    ["Doubles", doubles.map((each) => `${each.reason} (${each.doubles})`)],
  ];
  return parts
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label}: ${items.join("; ")}.`);
}

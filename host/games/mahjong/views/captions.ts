import { ofSeat } from "../../../base/lists.js";
import { nameOf } from "../tiles.js";
import type { HandResult, Win, Wind } from "../types.js";
import type { Happening } from "./position.js";

export const WIND_NAMES: Record<Wind, string> = { EW: "East", SW: "South", WW: "West", NW: "North" };

const SOURCES: Record<Win["source"], string> = {
  deal: "as dealt",
  wall: "from the wall",
  loose: "drawn after a kong",
  discard: "discarded by",
  robbed: "robbed from the kong of",
};

export const figure = (amount: number): string => amount.toLocaleString("en-US").replace("-", "−");

/** One event in a sentence or two. The `reader`'s seat is spoken to as "you". */
export function captionOf(event: Happening, names: readonly string[], reader?: number): string {
  const does = (seat: number, verb: string, thirdPerson = `${verb}s`): string =>
    seat === reader ? `You ${verb}` : `${ofSeat(names, seat)} ${thirdPerson}`;
  const turnOf = (seat: number): string => (seat === reader ? "Your turn" : `${ofSeat(names, seat)}’s turn`);

  switch (event.kind) {
    case "deal":
      return `Hand ${event.hand} is dealt, in the ${WIND_NAMES[event.roundWind]} round. ${turnOf(event.east)}, as East.`;
    case "draw": {
      const tile = event.tile ? nameOf(event.tile) : "a tile";
      return `${turnOf(event.seat)}, with ${tile} from the ${event.isLoose ? "dead wall" : "wall"}.`;
    }
    case "discard":
      return `${does(event.seat, "discard")} ${nameOf(event.tile)}.`;
    case "claim":
      return `${does(event.seat, "claim")} ${nameOf(event.tile)} for a ${event.set.kind}, and the turn with it.`;
    case "kong":
      return event.isAdded
        ? `${does(event.seat, "add")} ${nameOf(event.tile)} to a pung, to make a kong.`
        : `${does(event.seat, "declare")} a concealed kong of ${nameOf(event.tile)}.`;
    case "fishing": {
      const state = event.isFishing ? "fishing" : "no longer fishing";
      return `${does(event.seat, "are", "is")} ${state}${event.isStanding ? ", with a standing hand" : ""}.`;
    }
    case "fault":
      return `${does(event.seat, "fault")}, and will rank last.`;
    case "end":
      return event.win
        ? `Mahjong! ${does(event.win.seat, "win")} with ${winningTile(event.win, names)}, for a score of ${figure(event.win.score)}.`
        : `The hand is drawn. ${whyDrawn(event)}`;
  }
}

export const winningTile = ({ tile, source, from }: Win, names: readonly string[]): string =>
  `${nameOf(tile)}, ${SOURCES[source]}${from === null ? "" : ` ${ofSeat(names, from)}`}`;

export const whyDrawn = ({ ending }: HandResult): string =>
  ending === "three-claims" ? "Three players claimed one tile for Mahjong." : "The wall has run out.";

import { expect } from "vitest";
import { mahjong } from "../../../support/built-in.js";
import { showClaim, showMove } from "../../../../host/games/mahjong/notation.js";
import { arrangeWall, type Layout } from "../../../../host/games/mahjong/scenarios/arrange.js";
import { Random } from "../../../../host/engine/public/random.js";
import { playOut } from "../../../support/games.js";

/** Hands that are far from a win, and can claim no Characters but for a 9. */
const IDLE: Layout = {
  east: "1B 4B 7B 1D 4D 7D 9C EW SW WW NW RD GD WD",
  south: "2B 5B 8B 2D 5D 8D 3B 6B 3D EW SW WW NW",
  west: "2B 5B 8B 2D 5D 8D 9B 9D 6D EW SW WW NW",
  north: "1B 4B 7B 1D 4D 7D 3B 6B 3D EW SW WW NW",
};

export const wallOf = (layout: Layout) => ({
  tiles: arrangeWall({ ...IDLE, ...layout }, new Random("wall")),
});

export const dealOf = (layouts: Layout[], limit = 1000) => ({ limit, seed: "", walls: layouts.map(wallOf) });

function answerOf(move: string) {
  const [, kind, tile] = move.split(" ");
  return kind === "chow" ? { kind, lowest: tile } : { kind, tile };
}

/**
 * Plays arranged hands. The moves, such as "2 chow 3C" or "1 discard RD", are made in their order, each when it is
 * first legal for its seat, or with "2 fault" when that is next asked. All other questions get their default answers.
 */
export function playHands(layouts: Layout[], moves: string[] = [], limit = 1000) {
  const toMake = [...moves];
  const respond = ({ seat, question }) => {
    if (!question) return {};
    if (toMake[0] === `${seat} fault`) return { fault: { kind: "exception", message: toMake.shift() } };
    const [next = ""] = toMake;
    const isOffered =
      question.routine === "TakeTurn" || next.includes("chow") || next.endsWith(question.args[0].tile);
    const isDue = next.startsWith(`${seat} `) && isOffered && "answer" in question.judge(answerOf(next));
    return { answer: isDue ? answerOf(toMake.shift()) : question.defaultAnswer() };
  };
  const deal = dealOf(layouts, limit);
  const { calls, outcome } = playOut(mahjong, deal, Array(4).fill({ respond }));
  expect(toMake).toEqual([]);
  const record = mahjong.handRecord(deal, calls);
  const events = record.positions;
  return {
    deal,
    calls,
    outcome,
    record,
    events,
    story: events.filter(({ kind }) => kind !== "deal").map(tell),
    results: events.filter(({ kind }) => kind === "end"),
    offers: calls
      .filter(({ routine }) => routine === "ClaimTile")
      .map(({ seat, args: [{ tile, claims }] }) => `${seat} ${tile}: ${claims.map(showClaim).join(", ")}`),
    turns: calls
      .filter(({ routine }) => routine === "TakeTurn")
      .map(({ seat, args: [turn] }) => ({ seat, ...turn })),
  };
}

function tell(event) {
  const { kind, seat, tile, win } = event;
  if (kind === "end") return win ? `${win.seat} wins ${win.source} ${win.tile}` : event.ending;
  if (kind === "draw") return `${seat} ${event.isLoose ? "loose" : "draw"} ${tile}`;
  if (kind === "claim") return `${seat} claims ${event.set.tiles.join(" ")}`;
  if (kind === "fishing")
    return `${seat} ${event.isStanding ? "standing" : event.isFishing ? "fishing" : "not fishing"}`;
  if (kind === "fault") return `${seat} fault`;
  return event.isAdded ? `${seat} adds ${tile}` : `${seat} ${showMove(event)}`;
}

// The computer opponent. It keeps the hand that is nearest to a win, by the tiles that it has not yet seen.
// It remembers only what it is told, never its own answers, so it can take over a seat in mid-hand.
import { at } from "../../../base/lists.js";
import type { Counts } from "../hands/ordinary.js";
import { chowFrom, DRAGONS, isHonour, numberOf, placeOf, without } from "../tiles.js";
import type { Claim, Move, Offer, Player, Tile, Turn } from "../types.js";
import { FORGETFUL } from "./forgetful.js";
import { compareOutlooks, distanceOf, type Outlook, outlookOf, stepsOf } from "./outlook.js";
import { tilesShownBy, unseenCounts } from "./seen-tiles.js";

interface Knowledge {
  unseen: Counts;
  /** The honours of which a pung doubles the score. */
  doubling: readonly Tile[];
}

type Discard = Outlook & { tile: Tile };

export default function strong(): Player {
  let faceUp: Tile[] = [];
  let doubling: readonly Tile[] = DRAGONS;
  const knowing = (held: readonly Tile[]): Knowledge => ({ unseen: unseenCounts(faceUp, held), doubling });
  return {
    ...FORGETFUL,
    StartHand({ ownWind, roundWind }) {
      faceUp = [];
      doubling = [...DRAGONS, ownWind, roundWind];
    },
    Inform: (event) => void faceUp.push(...tilesShownBy(event)),
    TakeTurn: (turn) => bestMove(turn, knowing(turn.tiles)),
    ClaimTile: (offer) => bestClaim(offer, knowing(offer.tiles)),
  };
}

/** A kong brings points and a free draw, so it is declared unless its tiles are needed elsewhere. */
function bestMove({ tiles, kongs }: Turn, knowledge: Knowledge): Move {
  const discard = bestDiscard(tiles, knowledge);
  const kong = kongs.find((tile) => {
    const rest = tiles.filter((held) => held !== tile);
    return stepsOf(outlookOf(rest, knowledge.unseen)) <= stepsOf(discard);
  });
  return kong ? { kind: "kong", tile: kong } : { kind: "discard", tile: discard.tile };
}

/** Discards that set the hand back are looked at only if the others leave it no chance. */
function bestDiscard(tiles: readonly Tile[], knowledge: Knowledge): Discard {
  const kinds = [...new Set(tiles)];
  const distances = kinds.map((tile) => distanceOf(without(tiles, tile)));
  const least = Math.min(...distances);
  const spare = kinds.filter((_, index) => distances[index] === least);
  const best = bestAmong(spare, tiles, knowledge);
  return best.chances > 0 ? best : bestAmong(kinds, tiles, knowledge);
}

function bestAmong(choices: readonly Tile[], tiles: readonly Tile[], knowledge: Knowledge): Discard {
  const discards = choices
    .map((tile) => ({ tile, ...outlookOf(without(tiles, tile), knowledge.unseen) }))
    .sort((a, b) => compareOutlooks(a, b) || promiseOf(a.tile, knowledge) - promiseOf(b.tile, knowledge));
  return at(discards, 0);
}

/** Decides between spare tiles. A middle number joins the most chows, and an honour needs its own copies. */
function promiseOf(tile: Tile, { unseen, doubling }: Knowledge): number {
  const copies = at(unseen, placeOf(tile));
  if (isHonour(tile)) return doubling.includes(tile) ? 2 * copies : copies;
  return copies + 2 * Math.min(numberOf(tile), 10 - numberOf(tile), 3);
}

/** A win, always. Otherwise the claim that leaves the best hand, of those that are worth making. */
function bestClaim({ tiles, tile, claims }: Offer, knowledge: Knowledge): Claim {
  if (claims.some(({ kind }) => kind === "mahjong")) return { kind: "mahjong" };
  const steps = stepsOf(outlookOf(tiles, knowledge.unseen));
  const [best] = claims
    .filter(({ kind }) => kind !== "pass")
    .map((claim) => {
      const rest = without([...tiles, tile], ...setOf(claim, tile));
      const outlook =
        claim.kind === "kong" ? outlookOf(rest, knowledge.unseen) : bestDiscard(rest, knowledge);
      return { claim, outlook };
    })
    // A chow or a pung takes the place of a draw, so it must gain a step. A kong need only lose none.
    .filter(({ claim, outlook }) =>
      claim.kind === "kong" ? stepsOf(outlook) <= steps : stepsOf(outlook) < steps,
    )
    .sort((a, b) => compareOutlooks(a.outlook, b.outlook));
  return best?.claim ?? { kind: "pass" };
}

function setOf(claim: Claim, tile: Tile): Tile[] {
  if (claim.kind === "chow") return chowFrom(claim.lowest) ?? [];
  return claim.kind === "kong" ? [tile, tile, tile, tile] : [tile, tile, tile];
}

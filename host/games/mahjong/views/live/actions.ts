import { ofSeat } from "../../../../base/lists.js";
import { nameOf, seatAfter } from "../../tiles.js";
import type { Claim, Move, Offer, Tile, Turn } from "../../types.js";
import type { LiveTable } from "cardroom/view";

/** In the order of the buttons. */
export const ACTIONS = [
  {
    name: "Declare Kong",
    key: "G",
    use: "Lay down four of the selected tile, or add it to your exposed pung.",
  },
  { name: "Pickup", key: "U", use: "Leave the discard and draw from the wall, when your turn is next." },
  { name: "Discard", key: "D", use: "Throw out the selected tile, which ends your turn." },
  { name: "Chow", key: "C", use: "Claim the discard for a run of three." },
  { name: "Pung", key: "P", use: "Claim the discard for three of a kind." },
  { name: "Kong", key: "K", use: "Claim the discard for four of a kind." },
  { name: "Mahjong", key: "M", use: "Claim the tile that completes your hand, and win." },
  { name: "Pass", key: "S", use: "Make no claim." },
] as const;

export type Action = (typeof ACTIONS)[number]["name"];

/** What each button would answer. It is disabled with no answer, and opens a choice with several. */
export type Answers = Record<Action, (Move | Claim)[]>;

type Question = LiveTable["question"];

export const turnIn = (question: Question): Turn | undefined =>
  question?.routine === "TakeTurn" ? (question.args[0] as Turn) : undefined;

export const offerIn = (question: Question): Offer | undefined =>
  question?.routine === "ClaimTile" ? (question.args[0] as Offer) : undefined;

export function answersTo(question: Question, seat: number, selected: Tile | undefined): Answers {
  const [turn, offer] = [turnIn(question), offerIn(question)];
  const move = (kind: Move["kind"], allowed: readonly Tile[] = []): Move[] =>
    selected && allowed.includes(selected) ? [{ kind, tile: selected }] : [];
  const claims = (kind: Claim["kind"]): Claim[] => offer?.claims.filter((claim) => claim.kind === kind) ?? [];
  const isNext = offer !== undefined && !offer.isRobbing && seatAfter(offer.from) === seat;
  return {
    "Declare Kong": move("kong", turn?.kongs),
    Pickup: isNext ? claims("pass") : [],
    Discard: move("discard", turn?.tiles),
    Chow: claims("chow"),
    Pung: claims("pung"),
    Kong: claims("kong"),
    Mahjong: claims("mahjong"),
    Pass: claims("pass"),
  };
}

/** What is wanted of this person, if anything. */
export function promptFor(question: Question, names: readonly string[]): string | undefined {
  const [turn, offer] = [turnIn(question), offerIn(question)];
  if (turn) {
    const kongs = turn.kongs.map(nameOf).join(" or ");
    return `Your turn. Select a tile to discard${kongs && `, or ${kongs} for a kong`}.`;
  }
  if (!offer) return undefined;
  const [who, tile] = [ofSeat(names, offer.from), nameOf(offer.tile)];
  return offer.isRobbing
    ? `Rob the kong? ${who} adds ${tile}, which wins for you.`
    : `Claim ${tile} from ${who}?`;
}

// Plays the rest of a turn in the mind, by the real rules, and says how good the result is for one player.
import { at, sum, times } from "../../../base/lists.js";
import { carryOut } from "../rules/actions.js";
import { boardOf } from "../rules/board.js";
import { feed, visits } from "../rules/feeding.js";
import { DECK, scoreOf } from "../rules/pieces.js";
import { randomPlan } from "../rules/random-play.js";
import { applyAutomaticTraits, cardsDueTo, endTurn } from "../rules/turn.js";
import type { Board, Card, Feeding, Holdings, Plan, Row, Situation } from "../types.js";
import { below } from "./house-player.js";
import { sillyFeeding } from "./silly.js";

/** In points. A card that is kept can buy something later, and fat is food for the next turn. */
const CARD_WORTH = 0.2;
const FAT_WORTH = 1;

/** Only the number of the cards that extinctions pay matters here. */
const SOME_CARDS = DECK.slice(0, 16);

const anyCard = (): Card => at(DECK, below(DECK.length));

const holding = (row: Row, cards: Card[]): Holdings => ({ bag: 0, species: [...row], cards });

/** An opponent, with a guess at its hand and at what it does with it. */
export interface Guess {
  holdings: Holdings;
  plan: Plan;
}

export function guessAt(row: Row): Guess {
  const holdings = holding(row, times(cardsDueTo({ species: [...row] }), anyCard));
  return { holdings, plan: randomPlan(holdings, below) };
}

/** `opponents` start with the next player, and the last `before` of them come earlier in this turn. */
export function meritOfPlan(own: Situation, plan: Plan, opponents: readonly Guess[], before: number): number {
  const players = [own, ...opponents.map(({ holdings }) => holdings)];
  const board = imagine(own, players, before === 0 ? 1 : players.length - before + 1);
  for (const player of board.players) carryOut(board, player, opponents[player.seat - 2]?.plan ?? plan);
  applyAutomaticTraits(board);
  return leadAtEndOfTurn(board);
}

export function meritOfFeeding(own: Situation, others: readonly Row[], feeding: Feeding): number {
  const players = [own, ...others.map((row) => holding(row, []))];
  const board = imagine(own, players, Math.min(2, players.length));
  feed(board, at(board.players, players.length - 1), feeding);
  return leadAtEndOfTurn(board);
}

/** The player who imagines it has seat 1. */
const imagine = ({ wateringHole }: Situation, players: Holdings[], startingSeat: number): Board =>
  boardOf({ players, startingSeat, wateringHole, deck: SOME_CARDS, maxTurns: 1 });

function leadAtEndOfTurn(board: Board): number {
  for (const { player, others, options } of visits(board)) {
    feed(board, player, sillyFeeding(player.species, others, options));
  }
  endTurn(board);
  const opponents = Math.max(1, board.players.length - 1);
  return sum(board.players.map((player) => worthOf(player) * (player.seat === 1 ? 1 : -1 / opponents)));
}

const worthOf = (player: Holdings): number =>
  scoreOf(player) +
  CARD_WORTH * player.cards.length +
  FAT_WORTH * sum(player.species.map(({ fatFood }) => fatFood));

// The order of a game, and the only place that talks to the players.
import { ask, askAll, type Playing, type Table } from "cardroom/game";
import { at } from "../../base/lists.js";
import { ChooseActions } from "./questions/choose-actions.js";
import { Feed } from "./questions/feed.js";
import { carryOut } from "./rules/actions.js";
import { boardOf, remove, roundFrom, situationOf } from "./rules/board.js";
import { feed, type Visit, visits } from "./rules/feeding.js";
import { copyRow, scoreOf } from "./rules/pieces.js";
import { applyAutomaticTraits, cardsForTurn, dealCards, endTurn } from "./rules/turn.js";
import type { Board, Deal, Feeding, Step } from "./types.js";

export function* play(deal: Deal, table: Table, board: Board = boardOf(deal)): Playing<number[]> {
  // Nothing changes a player that was removed, so it keeps the points that it had.
  const bySeat = board.players.toSorted((a, b) => a.seat - b.seat);

  for (let turn = 1; ; turn++) {
    const isDealt = turn === 1 && deal.isDealt;
    const reason = isDealt ? undefined : reasonToEnd(board, turn, deal);
    if (reason) {
      board.watch?.({ step: "end", reason });
      return bySeat.map(scoreOf);
    }
    board.watch?.({ step: "turn", number: turn });
    const starter = at(board.players, 0);
    if (!isDealt) dealCards(board);
    for (const player of board.players) table.tell(player.seat, "StartTurn", situationOf(board, player));

    yield* playCardsAndFeed(board);
    endTurn(board);
    // If the starting player was removed, the next one is first already, and loses no start by that.
    const [first, second] = board.players;
    if (first === starter && second) board.players = roundFrom(board, second);
  }
}

function reasonToEnd(
  { players, deck }: Board,
  turn: number,
  { maxTurns }: Deal,
): Extract<Step, { step: "end" }>["reason"] | undefined {
  if (players.length === 0) return "players";
  if (maxTurns !== null && turn > maxTurns) return "turns";
  return deck.length < cardsForTurn(players) ? "deck" : undefined;
}

/** Steps 2 to 6. */
export function* playCardsAndFeed(board: Board): Playing<void> {
  const { players } = board;
  const rows = players.map(({ species }) => copyRow(species));
  const plans = yield* askAll(
    players.map(
      (player, place) =>
        new ChooseActions(
          player.seat,
          situationOf(board, player),
          rows.slice(0, place),
          rows.slice(place + 1),
        ),
    ),
  );

  players.forEach((player, place) => {
    const plan = plans[place];
    if (plan) carryOut(board, player, plan);
    else remove(board, player);
  });
  applyAutomaticTraits(board);
  for (const visit of visits(board)) yield* feedOnce(board, visit);
}

export function* feedOnce(board: Board, { player, others, options }: Visit): Playing<void> {
  const wasAsked = options.length > 1;
  const feeding: Feeding | undefined = wasAsked
    ? yield* ask(new Feed(player.seat, situationOf(board, player), others.map(copyRow)))
    : options[0];
  if (!feeding) return remove(board, player);
  board.watch?.({ step: "feeding", player, feeding, wasAsked });
  feed(board, player, feeding);
}

import { ask, askAll, type Playing, type Question, type Table } from "cardroom/game";
import { at, ofSeat } from "../../base/lists.js";
import { CardChoice, StackChoice } from "./questions.js";
import { bullsIn, stackBelow } from "./stacks.js";
import type { Card, Deal, GameEvent, Placing, Round, Stack } from "./types.js";

interface Seat {
  hand: Card[];
  /** All that it has taken. A stand-in's bulls bring the end nearer, but are no part of anyone's points. */
  bulls: number;
  points: number;
  hasFaulted: boolean;
}

export function* play(deal: Deal, table: Table, observe?: (event: GameEvent) => void): Playing<number[]> {
  const game = new GameInProgress(deal, table, observe);
  for (const [index, round] of deal.rounds.entries()) {
    game.startRound(round, index + 1);
    for (let turn = 1; turn <= deal.constants.HandSize; turn++) yield* game.playTurn(turn);
    if (game.seats.some(({ bulls }) => bulls >= deal.constants.BullLimit)) break;
  }
  return game.seats.map(({ points }) => points);
}

/** Hands and stacks are replaced and never changed, since the calls that show them are delivered later. */
class GameInProgress {
  readonly seats: Seat[];
  private stacks: Stack[] = [];

  constructor(
    private readonly deal: Deal,
    private readonly table: Table,
    private readonly observe: ((event: GameEvent) => void) | undefined,
  ) {
    this.seats = at(deal.rounds, 0).hands.map(() => ({ hand: [], bulls: 0, points: 0, hasFaulted: false }));
  }

  startRound(faces: Round, round: number): void {
    const cardOf = (face: number): Card => ({ face, bulls: at(this.deal.bulls, face - 1) });
    const hands = faces.hands.map((hand) => hand.map(cardOf));
    this.stacks = faces.stacks.map((stack) => stack.map(cardOf));
    hands.forEach((hand, index) => {
      at(this.seats, index).hand = hand;
      this.table.tell(index + 1, "StartRound", hand);
    });
    const stackHeight = this.deal.constants.MaxStackHeight;
    this.observe?.({ kind: "round", round, stacks: this.stacks, hands, stackHeight });
  }

  *playTurn(turn: number): Playing<void> {
    const questions = this.seats.map(({ hand }, index) => new CardChoice(index + 1, this.stacks, hand));
    const answers = yield* askAll(questions);
    const cards = questions.map((question, index) => answers[index] ?? this.standIn(question));
    this.observe?.({ kind: "reveal", turn, cards });

    const rising = cards.map((card, index) => ({ card, seat: index + 1 }));
    for (const { card, seat } of rising.sort((a, b) => a.card.face - b.card.face)) {
      const below = stackBelow(this.stacks, card.face);
      if (below < 0) {
        const question = new StackChoice(seat, this.stacks, card);
        const chosen = (yield* ask(question)) ?? this.standIn(question);
        this.place(seat, card, this.stacks.indexOf(chosen), "too-low");
      } else {
        const isFull = at(this.stacks, below).length >= this.deal.constants.MaxStackHeight;
        this.place(seat, card, below, isFull ? "full" : undefined);
      }
    }
  }

  private place(
    seat: number,
    card: Card,
    stack: number,
    reason?: Required<Placing>["taking"]["reason"],
  ): void {
    const player = ofSeat(this.seats, seat);
    const cards = at(this.stacks, stack);
    const taking = reason && { reason, bulls: bullsIn(cards) };
    player.hand = player.hand.filter((held) => held !== card);
    player.bulls += taking?.bulls ?? 0;
    if (!player.hasFaulted) player.points = player.bulls;
    this.stacks = this.stacks.with(stack, taking ? [card] : [...cards, card]);
    const { hasFaulted: isStandIn, points } = player;
    this.observe?.({ kind: "place", seat, card, stack, taking, isStandIn, points });
  }

  private standIn<Answer>(question: Question<Answer>): Answer {
    const player = ofSeat(this.seats, question.seat);
    if (!player.hasFaulted) this.observe?.({ kind: "fault", seat: question.seat });
    player.hasFaulted = true;
    return this.table.standIn(question);
  }
}

import { ask, type Playing, type Table } from "cardroom/game";
import { ofSeat, times } from "../../base/lists.js";
import { indexInHand, Turn, valuesOf } from "./turn.js";
import type { Card, Deal, DealerAct, Play, Player, Rewards, Values, View } from "./types.js";

export function* play(deal: Deal, table: Table): Playing<number[]> {
  const game = new GameInProgress(deal, table);
  const points = times(deal.seats, () => 0);

  for (let turns = 0, seat = 1; game.hasCards(seat); turns++, seat = (seat % deal.seats) + 1) {
    for (const { afterTurns, act } of deal.duringPlay) if (afterTurns === turns) game.perform(act);
    const turn = new Turn(seat, game.viewOf(seat));
    const answer = yield* ask(turn);
    game.playCard(seat, answer ?? table.standIn(turn));
    // A stand-in's plays earn nothing.
    points[seat - 1] = ofSeat(points, seat) + (answer?.Reward ?? 0);
  }
  return points;
}

/** The cards and the announcements as they stand. Each change is told to the seats that may know of it. */
class GameInProgress {
  private readonly hands: Card[][];
  private readonly values = new Map<string, Values>();
  private rewards: Rewards = [0, 0, 0];
  private total = 0;

  constructor(
    private readonly deal: Deal,
    private readonly table: Table,
  ) {
    this.hands = times(deal.seats, () => []);
    // A card may go to the table before its values are announced.
    for (const act of deal.opening) if (act.kind === "values") this.values.set(act.symbol, act.values);
    for (let seat = 1; seat <= deal.seats; seat++) this.tell(seat, "InitGame", deal.seats, seat);
    for (const act of deal.opening) this.perform(act);
  }

  hasCards(seat: number): boolean {
    return ofSeat(this.hands, seat).length > 0;
  }

  viewOf(seat: number): View {
    const { total, values, rewards } = this;
    return { hand: ofSeat(this.hands, seat), total, values, rewards, constants: this.deal.constants };
  }

  perform(act: DealerAct): void {
    switch (act.kind) {
      case "values":
        this.values.set(act.symbol, act.values);
        return this.announce("InitScoreValues", act.symbol, ...act.values);
      case "colour":
        return this.announce("InitSuitColor", act.suit, act.colour);
      case "rewards":
        this.rewards = act.rewards;
        return this.announce("InitRewardPoints", ...act.rewards);
      case "hands":
        return act.cards.forEach((card, index) => {
          ofSeat(this.hands, index + 1).push(card);
          this.tell(index + 1, "DealToPlayer", card.symbol, card.suit);
        });
      case "table": {
        const value = valuesOf(this.values, act.card.symbol)[act.choice];
        this.total += value;
        return this.announce("DealToTable", act.card.symbol, act.card.suit, value);
      }
    }
  }

  playCard(mover: number, played: Play): void {
    const hand = ofSeat(this.hands, mover);
    hand.splice(indexInHand(hand, played), 1);
    this.total = played.TableScore;
    for (let seat = 1; seat <= this.deal.seats; seat++) {
      if (seat === mover && !this.deal.informSelf) continue;
      this.tell(seat, "InformPlay", mover, played.CardSymbol, played.CardSuit, played.ScoreValue);
    }
  }

  private announce<Name extends keyof Player>(routine: Name, ...args: Parameters<Player[Name]>): void {
    for (let seat = 1; seat <= this.deal.seats; seat++) this.tell(seat, routine, ...args);
  }

  private tell<Name extends keyof Player>(
    seat: number,
    routine: Name,
    ...args: Parameters<Player[Name]>
  ): void {
    this.table.tell(seat, routine, ...args);
  }
}

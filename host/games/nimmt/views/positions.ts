import { at, ofSeat } from "../../../base/lists.js";
import type { Card, GameEvent, Placing, Stack } from "../types.js";
import { plural } from "../../../base/show.js";

export interface SeatPosition {
  team: string;
  hand: Card[];
  /** The card that it has shown this turn, until that is placed. */
  shown?: Card | undefined;
  bulls: number;
  hasFaulted: boolean;
}

/** The table after one event. */
export interface Position {
  caption: string;
  round: number;
  turn: number;
  stackHeight: number;
  stacks: Stack[];
  seats: SeatPosition[];
  /** The card that has just been placed, and the cards that it took. */
  move?: { seat: number; stack: number; taken: Card[] } | undefined;
  faultOf?: number | undefined;
}

export function positionsOf(events: readonly GameEvent[], teams: readonly string[]): Position[] {
  const seats = teams.map((team) => ({ team, hand: [], bulls: 0, hasFaulted: false }));
  let now: Position = { caption: "", round: 0, turn: 0, stackHeight: 0, stacks: [], seats };
  return events.map(
    (event) => (now = { ...now, move: undefined, faultOf: undefined, ...changesBy(event, now) }),
  );
}

function changesBy(event: GameEvent, now: Position): Partial<Position> {
  switch (event.kind) {
    case "round": {
      const { round, stacks, hands, stackHeight } = event;
      const seats = now.seats.map((seat, index) => ({
        ...seat,
        hand: at(hands, index).toSorted((a, b) => a.face - b.face),
      }));
      return { caption: `Round ${round} is dealt.`, round, turn: 0, stackHeight, stacks, seats };
    }
    case "reveal": {
      const seats = now.seats.map((seat, index) => {
        const shown = at(event.cards, index);
        return { ...seat, shown, hand: seat.hand.filter(({ face }) => face !== shown.face) };
      });
      return { caption: "All show the cards that they have chosen.", turn: event.turn, seats };
    }
    case "fault": {
      const seat = ofSeat(now.seats, event.seat);
      const seats = now.seats.with(event.seat - 1, { ...seat, hasFaulted: true });
      // Until the cards are shown, no event says that the next turn has begun.
      const turn = now.seats.some(({ shown }) => shown) ? now.turn : now.turn + 1;
      return { caption: `${seat.team} faults, and will rank last.`, faultOf: event.seat, turn, seats };
    }
    case "place":
      return placed(event, now);
  }
}

function placed({ seat, card, stack, taking, isStandIn, points }: Placing, now: Position): Partial<Position> {
  const mover = ofSeat(now.seats, seat);
  const cards = at(now.stacks, stack);
  const who = isStandIn ? `The stand-in for ${mover.team}` : mover.team;
  const why =
    taking?.reason === "full"
      ? `finds stack ${stack + 1} full`
      : `is below every top, and picks stack ${stack + 1}`;
  return {
    caption: taking
      ? `${who}, with ${card.face}, ${why}. That takes ${plural(taking.bulls, "bull")}.`
      : `${who} adds ${card.face} to stack ${stack + 1}.`,
    stacks: now.stacks.with(stack, taking ? [card] : [...cards, card]),
    seats: now.seats.with(seat - 1, { ...mover, shown: undefined, bulls: points }),
    move: { seat, stack, taken: taking ? cards : [] },
  };
}

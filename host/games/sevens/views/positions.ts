import type { CallRecord } from "cardroom/game";
import { ofSeat } from "../../../base/lists.js";
import { showCard, showRewards, showValues } from "../notation.js";
import type { Card, Play, Rewards, Values } from "../types.js";
import type { Replay } from "cardroom/view";

/** The table after one event. */
export interface Position {
  caption: string;
  seats: { team: string; hand: Card[]; points: number; hasFaulted: boolean }[];
  pile: (Card & { value: number })[];
  total: number;
  rewards: Rewards;
  colours: Record<string, string>;
  values: [symbol: string, values: Values][];
  /** How many cards the players themselves have played. */
  answers: number;
  /** Who has just moved, and what that earned. */
  move?: { seat: number; reward: number };
  faultOf?: number;
}

/** The deal, and then one position for each turn, each fault and each act of the dealer. */
export function positionsOf({ calls, seats }: Replay["transcript"]): Position[] {
  const now: Position = {
    caption: "The cards are dealt.",
    seats: seats.map(({ team }) => ({ team, hand: [], points: 0, hasFaulted: false })),
    pile: [],
    total: 0,
    rewards: [0, 0, 0],
    colours: {},
    values: [],
    answers: 0,
  };
  const positions: Position[] = [];

  calls.forEach((call, index) => {
    if (call.routine !== "PlayCard") {
      const caption = hear(now, call);
      if (caption !== undefined && positions.length > 0) positions.push({ ...structuredClone(now), caption });
      return;
    }
    if (positions.length === 0) positions.push(structuredClone(now));
    // The question on which a seat faults is asked again, of its stand-in.
    const isFault =
      !call.standIn && calls[index + 1]?.routine === "PlayCard" && calls[index + 1]?.seat === call.seat;
    const event = isFault ? fault(now, call.seat) : play(now, call);
    positions.push({ ...structuredClone(now), ...event });
  });
  return positions;
}

/** Returns what the dealer did, if anything. Announcements go to every seat, so seat 1's stand for all. */
function hear(now: Position, { seat, routine, args }: CallRecord): string | undefined {
  const [symbol, suit, value] = args as [string, string, number];
  if (routine === "DealToPlayer") {
    ofSeat(now.seats, seat).hand.push({ symbol, suit });
    return `${ofSeat(now.seats, seat).team} is dealt ${showCard({ symbol, suit })}.`;
  }
  switch (seat === 1 && routine) {
    case "InitSuitColor":
      now.colours[symbol] = suit;
      return `The suit ${symbol} now has the colour ${suit}.`;
    case "InitScoreValues": {
      const values = args.slice(1) as unknown as Values;
      now.values = [...new Map(now.values).set(symbol, values)];
      return `${symbol} now counts ${showValues(values)}.`;
    }
    case "InitRewardPoints":
      now.rewards = args as unknown as Rewards;
      return `The rewards are now ${showRewards(now.rewards)}.`;
    case "DealToTable":
      now.pile.push({ symbol, suit, value });
      now.total += value;
      return `The table is dealt ${showCard({ symbol, suit })} as ${value}. That makes ${now.total}.`;
    default:
      return undefined;
  }
}

function play(now: Position, { seat, result, standIn }: CallRecord): Partial<Position> {
  const { CardSymbol: symbol, CardSuit: suit, ScoreValue: value, TableScore, Reward } = result as Play;
  const mover = ofSeat(now.seats, seat);
  const reward = standIn ? 0 : Reward;
  mover.hand = mover.hand.filter((card) => card.symbol !== symbol || card.suit !== suit);
  mover.points += reward;
  if (!standIn) now.answers++;
  now.pile.push({ symbol, suit, value });
  now.total = TableScore;
  const who = standIn ? `The stand-in for ${mover.team}` : mover.team;
  const earning = reward === 0 ? "" : `, which earns ${reward}`;
  return {
    caption: `${who} plays ${showCard({ symbol, suit })} as ${value}. That makes ${TableScore}${earning}.`,
    move: { seat, reward },
  };
}

function fault(now: Position, seat: number): Partial<Position> {
  ofSeat(now.seats, seat).hasFaulted = true;
  return {
    caption: `${ofSeat(now.seats, seat).team} faults, and will rank last.`,
    faultOf: seat,
    move: { seat, reward: 0 },
  };
}

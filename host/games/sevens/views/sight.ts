import type { CallRecord } from "cardroom/game";
import { explainReward, rewardFor } from "../reward.js";
import type { Card, Constants, Play, Rewards, Values } from "../types.js";
import type { Position } from "./positions.js";

export interface SeenPlay {
  /** The index of the call that told of it. */
  call: number;
  seat: number;
  card: Card;
  value: number;
  reward: number;
  /** Why the total earns that. */
  reason: string;
}

/** The table as one seat knows it. */
export interface Sight extends Pick<Position, "pile" | "total" | "rewards" | "colours" | "move"> {
  hand: Card[];
  /** How many cards each seat has been dealt. */
  dealt: number;
  values: Map<string, Values>;
  plays: SeenPlay[];
}

/** A stand-in's plays earn nothing, and no call says which those are. */
export function sightOf(
  calls: readonly CallRecord[],
  constants: Constants,
  isStandIn: (seat: number, call: number) => boolean = () => false,
): Sight {
  const sight: Sight = {
    hand: [],
    dealt: 0,
    values: new Map(),
    plays: [],
    pile: [],
    total: 0,
    rewards: [0, 0, 0],
    colours: {},
  };
  function lay(symbol: string, suit: string, value: number, mover?: { seat: number; call: number }): void {
    sight.pile.push({ symbol, suit, value });
    sight.total += value;
    if (!mover) return;
    const { seat, call } = mover;
    const reward = isStandIn(seat, call) ? 0 : rewardFor(sight.total, sight.rewards, constants);
    sight.move = { seat, reward };
    sight.plays.push({
      call,
      seat,
      card: { symbol, suit },
      value,
      reward,
      reason: explainReward(sight.total, constants),
    });
  }

  for (const [call, { seat, routine, args, result }] of calls.entries()) {
    const [symbol, suit, value] = args as [string, string, number];
    if (routine === "InitScoreValues") sight.values.set(symbol, args.slice(1) as unknown as Values);
    if (routine === "InitSuitColor") sight.colours[symbol] = suit;
    if (routine === "InitRewardPoints") sight.rewards = args as unknown as Rewards;
    if (routine === "DealToTable") lay(symbol, suit, value);
    if (routine === "DealToPlayer") {
      sight.hand.push({ symbol, suit });
      sight.dealt++;
    }
    if (routine === "InformPlay" && args[0] !== seat) {
      const [mover, ...card] = args as [number, string, string, number];
      lay(...card, { seat: mover, call });
    }
    if (routine === "PlayCard") {
      const { CardSymbol, CardSuit, ScoreValue } = result as Play;
      sight.hand = sight.hand.filter((card) => card.symbol !== CardSymbol || card.suit !== CardSuit);
      lay(CardSymbol, CardSuit, ScoreValue, { seat, call });
    }
  }
  return sight;
}

/** The legal plays of a card, with the report that a program would have to work out. */
export function playsOf(
  { symbol, suit }: Card,
  { values, total, rewards }: Sight,
  constants: Constants,
): Play[] {
  return [...new Set(values.get(symbol))].map((value) => ({
    CardSymbol: symbol,
    CardSuit: suit,
    ScoreValue: value,
    TableScore: total + value,
    Reward: rewardFor(total + value, rewards, constants),
  }));
}

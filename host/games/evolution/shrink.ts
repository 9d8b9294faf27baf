import type { Trial } from "cardroom/game";
import { ofSeat } from "../../base/lists.js";
import { SEATS } from "./rules/pieces.js";
import { cardsDueTo, cardsForTurn } from "./rules/turn.js";
import type { Deal, Holdings } from "./types.js";

/** Smaller trials that keep the module's promises: a whole first turn, and a species for everybody. */
export function* shrink(trial: Trial<Deal>): Generator<Trial<Deal>> {
  const { deal, seats, seat } = trial;
  const withDeal = (changes: Partial<Deal>): Trial<Deal> => ({ ...trial, deal: { ...deal, ...changes } });
  const withHoldings = (owner: number, changes: Partial<Holdings>): Trial<Deal> =>
    withDeal({ players: deal.players.with(owner - 1, { ...ofSeat(deal.players, owner), ...changes }) });

  // A shorter deck ends the game sooner.
  const fewest = deal.isDealt ? 0 : cardsForTurn(deal.players);
  for (const length of new Set([fewest, Math.floor((fewest + deal.deck.length) / 2)])) {
    if (length < deal.deck.length) yield withDeal({ deck: deal.deck.slice(0, length) });
  }

  const opponents = deal.players.map((_, index) => index + 1).filter((other) => other !== seat);
  if (seats > SEATS.min) for (const leaving of ends(opponents)) yield withoutSeat(trial, leaving);

  for (const owner of [...opponents, seat]) {
    const { species } = ofSeat(deal.players, owner);
    const half = Math.floor(species.length / 2);
    if (half === 0) continue;
    yield withHoldings(owner, { species: species.slice(0, half) });
    yield withHoldings(owner, { species: species.slice(half) });
  }

  const own = ofSeat(deal.players, seat);
  const kept = deal.isDealt ? cardsDueTo(own) : 0;
  if (own.cards.length > kept) yield withHoldings(seat, { cards: own.cards.slice(0, kept) });
}

const ends = (seats: readonly number[]): number[] => [...seats.slice(-1), ...seats.slice(0, 1)];

function withoutSeat({ deal, seats, seat }: Trial<Deal>, leaving: number): Trial<Deal> {
  const renumbered = (old: number): number => Math.min(old > leaving ? old - 1 : old, seats - 1);
  const players = deal.players.toSpliced(leaving - 1, 1);
  return {
    deal: { ...deal, players, startingSeat: renumbered(deal.startingSeat) },
    seats: seats - 1,
    seat: renumbered(seat),
  };
}

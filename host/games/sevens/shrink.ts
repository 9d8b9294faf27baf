import type { Trial } from "cardroom/game";
import { cuts, times } from "../../base/lists.js";
import type { Deal, DealerAct } from "./types.js";

/** Smaller trials that still keep the rules: equal hands, a card on the table, and every card in the deck. */
export function* shrink(trial: Trial<Deal>): Generator<Trial<Deal>> {
  const { deal, seats, seat } = trial;
  const rounds = deal.opening.filter(({ kind }) => kind === "hands");
  const tableCards = deal.opening.filter(({ kind }) => kind === "table");
  const without = (acts: DealerAct[]): Trial<Deal> =>
    withDeal(trial, { opening: deal.opening.filter((act) => !acts.includes(act)) });

  const others = times(seats, (index) => index + 1).filter((other) => other !== seat);
  for (const leaving of cuts(others)) yield withoutSeats(trial, leaving);
  for (const cut of cuts(rounds)) yield without(cut);
  if (deal.duringPlay.length > 0) yield withDeal(trial, { duringPlay: [] });
  for (const cut of cuts(deal.duringPlay)) {
    yield withDeal(trial, { duringPlay: deal.duringPlay.filter((entry) => !cut.includes(entry)) });
  }
  for (const cut of cuts(tableCards)) yield without(cut);
}

function withDeal(trial: Trial<Deal>, changes: Partial<Deal>): Trial<Deal> {
  return { ...trial, deal: { ...trial.deal, ...changes } };
}

function withoutSeats({ deal, seats, seat }: Trial<Deal>, leaving: number[]): Trial<Deal> {
  const remaining = seats - leaving.length;
  const reseat = (act: DealerAct): DealerAct =>
    act.kind === "hands"
      ? { ...act, cards: act.cards.filter((_, index) => !leaving.includes(index + 1)) }
      : act;
  const duringPlay = deal.duringPlay.map(({ afterTurns, act }) => ({
    afterTurns: Math.max(1, Math.floor((afterTurns * remaining) / seats)),
    act: reseat(act),
  }));
  return {
    deal: { ...deal, seats: remaining, opening: deal.opening.map(reseat), duringPlay },
    seats: remaining,
    seat: seat - leaving.filter((other) => other < seat).length,
  };
}

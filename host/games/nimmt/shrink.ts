import type { Trial } from "cardroom/game";
import { cuts, times } from "../../base/lists.js";
import type { Deal, Round } from "./types.js";

/** Smaller trials: fewer rounds, then fewer seats, then shorter hands. */
export function* shrink(trial: Trial<Deal>): Generator<Trial<Deal>> {
  const { deal, seats, seat } = trial;
  const withHands = (change: (hands: Round["hands"]) => Round["hands"]): Deal => ({
    ...deal,
    rounds: deal.rounds.map((round) => ({ ...round, hands: change(round.hands) })),
  });

  for (const cut of cuts(deal.rounds)) {
    yield { ...trial, deal: { ...deal, rounds: deal.rounds.filter((round) => !cut.includes(round)) } };
  }
  for (const leaving of cuts(times(seats, (index) => index + 1).filter((other) => other !== seat))) {
    yield {
      deal: withHands((hands) => hands.filter((_, index) => !leaving.includes(index + 1))),
      seats: seats - leaving.length,
      seat: seat - leaving.filter((other) => other < seat).length,
    };
  }
  for (const places of cuts(times(deal.constants.HandSize, (place) => place))) {
    const shorter = withHands((hands) => hands.map((hand) => hand.filter((_, at) => !places.includes(at))));
    const constants = { ...deal.constants, HandSize: deal.constants.HandSize - places.length };
    yield { ...trial, deal: { ...shorter, constants } };
  }
}

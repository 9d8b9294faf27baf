// Legal answers by chance, for the opponents in qualification and for the house players.
import { at } from "../../../base/lists.js";
import type { Feeding, Holdings, Plan } from "../types.js";
import { cardsUsedBy, objectionToPlan, onlyFood } from "./actions.js";
import type { Option } from "./feeding.js";
import { CONSTANTS } from "./pieces.js";

/** Draws a whole number from 0 to `count` - 1. */
export type Below = (count: number) => number;

/** One feeding in so many is a pass. */
const PASS_ODDS = 12;

export function randomPlan(holdings: Holdings, below: Below): Plan {
  let plan = onlyFood(below(holdings.cards.length));
  for (let tries = below(holdings.cards.length + 1); tries > 0; tries--) {
    plan = withRandomPurchase(holdings, plan, below) ?? plan;
  }
  return plan;
}

/** The plan with one more purchase. Undefined if no card is left, or if the one that was drawn is illegal. */
export function withRandomPurchase(holdings: Holdings, plan: Plan, below: Below): Plan | undefined {
  const used = cardsUsedBy(plan);
  const spare = [...holdings.cards.keys()].filter((card) => !used.includes(card));
  if (spare.length === 0) return undefined;
  const take = (): number => at(spare.splice(below(spare.length), 1), 0);
  const card = take();
  const species = below(holdings.species.length + plan.newSpecies.length);

  const larger = { ...plan };
  switch (below(4)) {
    case 0: {
      const length = below(Math.min(CONSTANTS.MaxTraits, spare.length) + 1);
      larger.newSpecies = [...plan.newSpecies, { card, traitCards: Array.from({ length }, take) }];
      break;
    }
    case 1:
      larger.replaceTraits = [...plan.replaceTraits, { species, slot: below(CONSTANTS.MaxTraits), card }];
      break;
    case 2:
      larger.growPopulation = [...plan.growPopulation, { species, card }];
      break;
    default:
      larger.growBody = [...plan.growBody, { species, card }];
  }
  return objectionToPlan(holdings, larger) ? undefined : larger;
}

export function randomFeeding(options: readonly Option[], below: Below): Feeding {
  if (options.length === 0 || below(PASS_ODDS) === 0) return { kind: "pass" };
  const option = at(options, below(options.length));
  return option.kind === "store" ? { ...option, tokens: 1 + below(option.tokens) } : option;
}

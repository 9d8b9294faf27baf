import { at, sum, times } from "../../../base/lists.js";
import { onlyFood } from "../rules/actions.js";
import type { Option } from "../rules/feeding.js";
import { withRandomPurchase } from "../rules/random-play.js";
import type { Feeding, Plan, Player, Row, Situation } from "../types.js";
import { guessAt, meritOfFeeding, meritOfPlan } from "./forecast.js";
import { below, housePlayer } from "./house-player.js";

// The budgets are counts, not times, so that play is reproducible.
const GUESSES = 3;
const PURCHASES_TRIED = 20;
const FEEDINGS_TRIED = 8;
/** With this much in the hole, guesses and the order of feeding matter little, and a forecast takes long. */
const PLENTY = 15;

interface Rated<Choice> {
  choice: Choice;
  merit: number;
}

const better = <Choice>(a: Rated<Choice>, b: Rated<Choice>): Rated<Choice> => (b.merit > a.merit ? b : a);

/** Tries its choices out to the end of the turn, and takes the one that leaves it furthest ahead. */
export default function strong(): Player {
  return housePlayer({ plan, feeding });
}

/** For a feast and for a famine, adds purchases at random, and keeps those that pay against guessed opponents. */
function plan(own: Situation, before: readonly Row[], after: readonly Row[]): Plan {
  const guesses = times(own.wateringHole < PLENTY ? GUESSES : 1, () => [...after, ...before].map(guessAt));
  const rate = (choice: Plan): Rated<Plan> => ({
    choice,
    merit: sum(guesses.map((opponents) => meritOfPlan(own, choice, opponents, before.length))),
  });

  function improve(start: Rated<Plan>): Rated<Plan> {
    let best = start;
    for (let tries = 0; tries < PURCHASES_TRIED; tries++) {
      const larger = withRandomPurchase(own, best.choice, below);
      if (larger) best = better(best, rate(larger));
    }
    return best;
  }

  const foods = own.cards.map(({ food }) => food);
  const foodCards = [Math.max(...foods), Math.min(...foods)].map((food) => foods.indexOf(food));
  return foodCards.map((card) => improve(rate(onlyFood(card)))).reduce(better).choice;
}

function feeding(own: Situation, others: readonly Row[], options: readonly Option[]): Feeding {
  const count = Math.min(own.wateringHole < PLENTY ? FEEDINGS_TRIED : 2, options.length);
  const spread = times(count, (index) => at(options, Math.floor((index * options.length) / count)));
  const choices: Feeding[] = [...spread, { kind: "pass" }];
  return choices.map((choice) => ({ choice, merit: meritOfFeeding(own, others, choice) })).reduce(better)
    .choice;
}

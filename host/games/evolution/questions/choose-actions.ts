import type { Question, Random, Violation } from "cardroom/game";
import { times } from "../../../base/lists.js";
import { showHand, showRow } from "../notation.js";
import { objectionToPlan, onlyFood } from "../rules/actions.js";
import { randomPlan } from "../rules/random-play.js";
import type { Growth, Plan, Row, Situation } from "../types.js";
import { ACTIONS, judgeReply, requireLegal } from "./answers.js";

/** Steps 2 and 3 of a turn: which card is food, and what do the others buy? */
export class ChooseActions implements Question<Plan> {
  readonly routine = "ChooseActions";
  readonly args: readonly [before: readonly Row[], after: readonly Row[]];

  constructor(
    readonly seat: number,
    private readonly situation: Situation,
    before: readonly Row[],
    after: readonly Row[],
  ) {
    this.args = [before, after];
  }

  judge(reply: unknown): { answer: Plan } | { violation: Violation } {
    return judgeReply(ACTIONS, reply, (plan) => objectionToPlan(this.situation, plan));
  }

  defaultAnswer(): Plan {
    return onlyFood(0);
  }

  randomAnswer(random: Random): Plan {
    return randomPlan(this.situation, (count) => random.below(count));
  }

  /** The fields in their order, and each list after its length. */
  encode({ foodCard, newSpecies, replaceTraits, growPopulation, growBody }: Plan): number[] {
    const codes = [foodCard, newSpecies.length];
    for (const { card, traitCards } of newSpecies) codes.push(card, traitCards.length, ...traitCards);
    codes.push(replaceTraits.length);
    for (const { species, slot, card } of replaceTraits) codes.push(species, slot, card);
    for (const growths of [growPopulation, growBody]) {
      codes.push(growths.length);
      for (const { species, card } of growths) codes.push(species, card);
    }
    return codes;
  }

  decode(next: () => number): Plan {
    const held = this.situation.cards.length;
    function list<Item>(readItem: () => Item): Item[] {
      const length = next();
      if (!(length < held)) throw new RangeError(`A hand of ${held} cannot pay for a list of ${length}`);
      return times(length, readItem);
    }
    const growth = (): Growth => ({ species: next(), card: next() });
    const plan: Plan = {
      foodCard: next(),
      newSpecies: list(() => ({ card: next(), traitCards: list(next) })),
      replaceTraits: list(() => ({ species: next(), slot: next(), card: next() })),
      growPopulation: list(growth),
      growBody: list(growth),
    };
    return requireLegal(plan, objectionToPlan(this.situation, plan));
  }

  describeTable(): string {
    const { cards, species } = this.situation;
    return `Its cards: ${showHand(cards)}. Its species: ${showRow(species)}.`;
  }
}

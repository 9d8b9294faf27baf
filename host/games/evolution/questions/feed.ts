import type { Question, Random, Violation } from "cardroom/game";
import { at } from "../../../base/lists.js";
import { showRow } from "../notation.js";
import { objectionToFeeding } from "../rules/feeding-objections.js";
import { optionsFor } from "../rules/feeding.js";
import { randomFeeding } from "../rules/random-play.js";
import type { Feeding, Row, Situation } from "../types.js";
import { FEEDING, judgeReply, requireLegal } from "./answers.js";

/** A kind's code in the journal is its index here. */
const KINDS = ["pass", "eat", "store", "attack"] as const;

/** Step 6 of a turn: which species feeds next, and how? */
export class Feed implements Question<Feeding> {
  readonly routine = "Feed";
  readonly args: readonly [situation: Situation, others: readonly Row[]];

  constructor(
    readonly seat: number,
    situation: Situation,
    others: readonly Row[],
  ) {
    this.args = [situation, others];
  }

  judge(reply: unknown): { answer: Feeding } | { violation: Violation } {
    return judgeReply(FEEDING, reply, (feeding) => objectionToFeeding(...this.args, feeding));
  }

  defaultAnswer(): Feeding {
    return { kind: "pass" };
  }

  randomAnswer(random: Random): Feeding {
    const [{ species, wateringHole }, others] = this.args;
    return randomFeeding(optionsFor(species, others, wateringHole), (count) => random.below(count));
  }

  encode(feeding: Feeding): number[] {
    return [KINDS.indexOf(feeding.kind), ...numbersOf(feeding)];
  }

  decode(next: () => number): Feeding {
    const feeding = feedingOf(at(KINDS, next()), next);
    return requireLegal(feeding, objectionToFeeding(...this.args, feeding));
  }

  describeTable(): string {
    const [{ species, wateringHole }, others] = this.args;
    return [
      `The watering hole held ${wateringHole}. Its species: ${showRow(species)}.`,
      ...others.map((row, opponent) => `Opponent ${opponent}: ${showRow(row)}.`),
    ].join(" ");
  }
}

function numbersOf(feeding: Feeding): number[] {
  switch (feeding.kind) {
    case "pass":
      return [];
    case "eat":
      return [feeding.species];
    case "store":
      return [feeding.species, feeding.tokens];
    case "attack":
      return [feeding.species, feeding.opponent, feeding.defender];
  }
}

function feedingOf(kind: Feeding["kind"], next: () => number): Feeding {
  switch (kind) {
    case "pass":
      return { kind };
    case "eat":
      return { kind, species: next() };
    case "store":
      return { kind, species: next(), tokens: next() };
    case "attack":
      return { kind, species: next(), opponent: next(), defender: next() };
  }
}

import type { Question, Random, Violation } from "cardroom/game";
import { at } from "../../base/lists.js";
import { show } from "../../base/show.js";
import { cheapestStack, highestCard, showCard, showCards, showStacks } from "./stacks.js";
import type { Card, Stack } from "./types.js";

export const CARD_FIELDS: readonly (keyof Card)[] = ["face", "bulls"];

const CARD_FORM = "{ face: number, bulls: number }";

export function isCard(value: unknown): value is Card {
  const fields = value as Partial<Record<keyof Card, unknown>> | null | undefined;
  return typeof fields?.face === "number" && typeof fields.bulls === "number";
}

export const isStack = (value: unknown): value is Stack => Array.isArray(value) && value.every(isCard);

/** Both questions pick one thing from a list, and the journal keeps its place there. */
abstract class Pick<Option> {
  readonly args: readonly unknown[];

  constructor(
    readonly seat: number,
    protected readonly stacks: readonly Stack[],
    protected readonly options: readonly Option[],
  ) {
    this.args = [stacks];
  }

  randomAnswer(random: Random): Option {
    return random.pick(this.options);
  }

  encode(answer: Option): number[] {
    return [this.options.indexOf(answer)];
  }

  decode(next: () => number): Option {
    return at(this.options, next());
  }
}

export class CardChoice extends Pick<Card> implements Question<Card> {
  readonly routine = "TakeTurn";

  judge(reply: unknown): { answer: Card } | { violation: Violation } {
    if (!isCard(reply)) return { violation: noPlay(reply, "a card", CARD_FORM) };
    const held = this.options.find(({ face }) => face === reply.face);
    if (held?.bulls === reply.bulls) return { answer: held };
    const message = held
      ? `played card ${reply.face} with ${reply.bulls} bulls, but its card ${held.face} bears ${held.bulls}`
      : `played card ${reply.face}, which it does not hold`;
    const expected = `one of ${showCards(this.options)}`;
    return { violation: { kind: "illegal-play", message, expected, actual: showCard(reply) } };
  }

  defaultAnswer(): Card {
    return highestCard(this.options);
  }

  describeTable(): string {
    return `The stacks were ${showStacks(this.stacks)}, and the hand ${showCards(this.options)}.`;
  }
}

export class StackChoice extends Pick<Stack> implements Question<Stack> {
  readonly routine = "ChooseStack";

  constructor(
    seat: number,
    stacks: readonly Stack[],
    private readonly played: Card,
  ) {
    super(seat, stacks, stacks);
  }

  judge(reply: unknown): { answer: Stack } | { violation: Violation } {
    if (!isStack(reply)) return { violation: noPlay(reply, "a stack", `an array of ${CARD_FORM}`) };
    const chosen = showCards(reply);
    const answer = this.stacks.find((stack) => showCards(stack) === chosen);
    if (answer) return { answer };
    const meant = this.stacks.findIndex((stack) => stack.some(({ face }) => face === reply[0]?.face));
    const message =
      meant < 0
        ? "chose a stack that is not on the table"
        : `chose stack ${meant + 1}, but not as it lies: all of its cards, with the top one last`;
    const expected = `one of ${showStacks(this.stacks)}`;
    return { violation: { kind: "illegal-play", message, expected, actual: showStacks([reply]) } };
  }

  defaultAnswer(): Stack {
    return cheapestStack(this.stacks);
  }

  describeTable(): string {
    return `The player's card ${this.played.face} was below every top of ${showStacks(this.stacks)}.`;
  }
}

function noPlay(reply: unknown, wanted: string, expected: string): Violation {
  const actual = show(reply);
  return { kind: "no-play", message: `returned ${actual} instead of ${wanted}`, expected, actual };
}

// The course's protocol for a remote player. docs/nimmt.md describes it.
import { z } from "zod";
import type { Breach, Exchange, Heard, Listener, Wire } from "cardroom/game";
import { isCard, isStack } from "./questions.js";
import type { Rules } from "./rules.js";
import type { Card, Stack } from "./types.js";

const [HIGHEST_FACE, FEWEST_BULLS, MOST_BULLS] = [105, 2, 7];
const [HAND_SIZE, STACKS, STACK_HEIGHT] = [10, 4, 5];

const card = z
  .tuple([z.int().min(1).max(HIGHEST_FACE), z.int().min(FEWEST_BULLS).max(MOST_BULLS)])
  .transform(([face, bulls]): Card => ({ face, bulls }));
const stack = z.array(card).min(1).max(STACK_HEIGHT);
const message = z.union([
  z.tuple([z.literal("start-round"), z.array(card).length(HAND_SIZE)]),
  z.tuple([z.enum(["take-turn", "choose"]), z.array(stack).length(STACKS)]),
]);

const writeCard = ({ face, bulls }: Card): number[] => [face, bulls];
const writeCards = (cards: readonly Card[]): number[][] => cards.map(writeCard);

export const wire: Wire<Rules> = {
  objection({ cards, bulls: [fewest, most], handSize, stacks, stackHeight }) {
    if (handSize !== HAND_SIZE) return `a hand has ${HAND_SIZE} cards`;
    if (stacks !== STACKS) return `there are ${STACKS} stacks`;
    if (stackHeight > STACK_HEIGHT) return `a stack has at most ${STACK_HEIGHT} cards`;
    if (cards > HIGHEST_FACE) return `a face is at most ${HIGHEST_FACE}`;
    if (fewest < FEWEST_BULLS || most > MOST_BULLS)
      return `a card bears ${FEWEST_BULLS} to ${MOST_BULLS} bulls`;
    return undefined;
  },

  exchangeOf({ routine, args: [shown] }) {
    if (routine === "StartRound")
      return exchange(["start-round", writeCards(shown as Card[])], z.literal(true), "true");
    const deck = (shown as Stack[]).map(writeCards);
    return routine === "TakeTurn"
      ? exchange(["take-turn", deck], card, "a card, [face, bulls]")
      : exchange(["choose", deck], stack, "a stack, [[face, bulls], …]");
  },

  newListener: () => new RoundListener(),
};

function exchange(sent: unknown, form: z.ZodType, expected: string): Exchange {
  const read = (value: unknown): { answer: unknown } | undefined => {
    const { success, data } = form.safeParse(value);
    return success ? { answer: data } : undefined;
  };
  return { message: sent, reply: { expected, read } };
}

class RoundListener implements Listener {
  private turnsLeft = 0;
  private mayChoose = false;

  hear(value: unknown): Heard | Breach {
    const parsed = message.safeParse(value);
    if (!parsed.success) return { breach: "has none of the protocol's three forms" };
    const [tag, shown] = parsed.data;
    const heard = (routine: string, replyWith: Heard["replyWith"]): Heard => ({
      call: { routine, args: [shown] },
      replyWith,
    });

    switch (tag) {
      case "start-round":
        if (this.turnsLeft > 0) return untimely("starts a round before the last one is over");
        [this.turnsLeft, this.mayChoose] = [HAND_SIZE, false];
        return heard("StartRound", () => true);
      case "take-turn":
        if (this.turnsLeft === 0) return untimely("asks for a card outside a round");
        [this.turnsLeft, this.mayChoose] = [this.turnsLeft - 1, true];
        return heard("TakeTurn", (answer) => (isCard(answer) ? writeCard(answer) : undefined));
      case "choose":
        if (!this.mayChoose) return untimely("asks for a stack, but not right after a card");
        this.mayChoose = false;
        return heard("ChooseStack", (answer) => (isStack(answer) ? writeCards(answer) : undefined));
    }
  }
}

const untimely = (breach: string): Breach => ({ breach, reply: false });

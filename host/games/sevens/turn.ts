import type { Question, Random, Violation } from "cardroom/game";
import { at } from "../../base/lists.js";
import { exoticKind, show } from "../../base/show.js";
import { showCard, showRewards, showValues } from "./notation.js";
import { explainReward, rewardFor } from "./reward.js";
import type { Card, Play, Values, View } from "./types.js";

const FIELD_TYPES = {
  CardSymbol: "string",
  CardSuit: "string",
  ScoreValue: "number",
  TableScore: "number",
  Reward: "number",
} as const;

export const PLAY_FIELDS = Object.keys(FIELD_TYPES) as (keyof Play)[];

/** The one question in Sevens: which card, at which value, and what does that come to? */
export class Turn implements Question<Play> {
  readonly routine = "PlayCard";
  readonly args = [];

  constructor(
    readonly seat: number,
    private readonly view: View,
  ) {}

  judge(reply: unknown): { answer: Play } | { violation: Violation } {
    const malformed = malformation(reply);
    if (malformed) return { violation: malformed };
    const reported = reply as Play;
    const card = this.view.hand[indexInHand(this.view.hand, reported)];
    if (!card) return { violation: this.notHeld(reported) };
    const value = this.valuesOf(card).find((permitted) => permitted === reported.ScoreValue);
    if (value === undefined) return { violation: this.notPermitted(card, reported) };

    const answer = this.playOf(card, value);
    if (reported.TableScore !== answer.TableScore) return { violation: this.wrongTotal(answer, reported) };
    if (reported.Reward !== answer.Reward) return { violation: this.wrongReward(answer, reported) };
    return { answer };
  }

  defaultAnswer(): Play {
    return this.decode(() => 0);
  }

  randomAnswer(random: Random): Play {
    return this.decode(() => random.below(2 * this.view.hand.length));
  }

  /** Twice the card's place in the hand, plus 1 for the second value. */
  encode(play: Play): number[] {
    const index = indexInHand(this.view.hand, play);
    const [first] = this.valuesOf(at(this.view.hand, index));
    return [2 * index + (play.ScoreValue === first ? 0 : 1)];
  }

  decode(next: () => number): Play {
    const code = next();
    const card = at(this.view.hand, Math.floor(code / 2));
    return this.playOf(card, at(this.valuesOf(card), code % 2));
  }

  describeTable(): string {
    const { total, hand, rewards, constants } = this.view;
    const cards = hand.map((card) => `${showCard(card)} (${showValues(this.valuesOf(card))})`);
    return (
      `The total was ${total}, and the hand ${cards.join(", ")}. The special number was ` +
      `${constants.GameSpecialNum} in base ${constants.GameNumRepBase}, with rewards of ${showRewards(rewards)}.`
    );
  }

  private valuesOf({ symbol }: Card): Values {
    return valuesOf(this.view.values, symbol);
  }

  private playOf({ symbol, suit }: Card, value: number): Play {
    const { total, rewards, constants } = this.view;
    const TableScore = total + value;
    const Reward = rewardFor(TableScore, rewards, constants);
    return { CardSymbol: symbol, CardSuit: suit, ScoreValue: value, TableScore, Reward };
  }

  private notHeld({ CardSymbol, CardSuit }: Play): Violation {
    const actual = `symbol ${show(CardSymbol)} and suit ${show(CardSuit)}`;
    return {
      kind: "illegal-play",
      message: `played the card with ${actual}, which it does not hold`,
      expected: `one of ${this.view.hand.map(showCard).join(" ")}`,
      actual,
    };
  }

  private notPermitted(card: Card, { ScoreValue }: Play): Violation {
    const permitted = showValues(this.valuesOf(card));
    return {
      kind: "illegal-play",
      message: `counted ${showCard(card)} as ${ScoreValue}, but it may count only ${permitted}`,
      expected: `ScoreValue ${permitted}`,
      actual: `ScoreValue ${ScoreValue}`,
    };
  }

  private wrongTotal(answer: Play, { TableScore }: Play): Violation {
    const sum = `${answer.ScoreValue} added to ${this.view.total} makes ${answer.TableScore}`;
    return {
      kind: "wrong-report",
      message: `reported a total of ${TableScore}, but ${sum}`,
      expected: `TableScore ${answer.TableScore}`,
      actual: `TableScore ${TableScore}`,
    };
  }

  private wrongReward(answer: Play, { Reward }: Play): Violation {
    const reason = explainReward(answer.TableScore, this.view.constants);
    return {
      kind: "wrong-report",
      message: `reported a reward of ${Reward} instead of ${answer.Reward}: the total ${reason}`,
      expected: `Reward ${answer.Reward}`,
      actual: `Reward ${Reward}`,
    };
  }
}

export function indexInHand(hand: readonly Card[], { CardSymbol, CardSuit }: Play): number {
  return hand.findIndex(({ symbol, suit }) => symbol === CardSymbol && suit === CardSuit);
}

export function valuesOf(values: View["values"], symbol: string): Values {
  const permitted = values.get(symbol);
  if (!permitted) throw new RangeError(`The deal gives the symbol ${symbol} no values`);
  return permitted;
}

function malformation(reply: unknown): Violation | undefined {
  const isObject = typeof reply === "object" && reply !== null && !Array.isArray(reply) && !exoticKind(reply);
  if (!isObject) return noPlay(`returned ${show(reply)} instead of a play`, reply);
  const fields = reply as Partial<Record<keyof Play, unknown>>;
  const wrong = PLAY_FIELDS.find((name) => typeof fields[name] !== FIELD_TYPES[name]);
  if (wrong === undefined) return undefined;
  return noPlay(
    `returned a play whose ${wrong} is ${show(fields[wrong])}, not a ${FIELD_TYPES[wrong]}`,
    reply,
  );
}

function noPlay(message: string, reply: unknown): Violation {
  const expected = `{ ${PLAY_FIELDS.map((name) => `${name}: ${FIELD_TYPES[name]}`).join(", ")} }`;
  return { kind: "no-play", message, expected, actual: show(reply) };
}

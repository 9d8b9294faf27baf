// The questions of `choose`. Their journal codes are places in `among`.
import { at, times } from "../base/lists.js";
import { listed, show } from "../base/show.js";
import { copyOf, isSameAsJson } from "./data.js";
import type { Choice, Question, Random, Violation } from "./game.js";

abstract class Listed {
  readonly seat: number;
  readonly routine: string;
  readonly args: readonly unknown[];
  readonly among: readonly unknown[];

  constructor({ seat, routine, args = [], among }: Choice<unknown>) {
    this.seat = seat;
    this.routine = routine;
    this.args = copyOf(args);
    this.among = among;
  }

  describeTable(): string {
    return `The player was asked ${this.routine}(${this.args.map(show).join(", ")}).`;
  }

  protected refusal(reply: unknown, howMany: string): { violation: Violation } {
    const [actual, expected] = [show(reply), `${howMany} ${listed(this.among.map(show))}`];
    return {
      violation:
        reply === undefined
          ? { kind: "no-play", message: "returned no answer", expected, actual }
          : { kind: "illegal-play", message: `answered ${actual}, which it may not`, expected, actual },
    };
  }
}

export class OneAmong extends Listed implements Question {
  judge(reply: unknown): { answer: unknown } | { violation: Violation } {
    const answer = this.among.find((option) => isSameAsJson(option, reply));
    return answer === undefined
      ? this.refusal(reply, this.among.length === 1 ? "only" : "one of")
      : { answer };
  }

  defaultAnswer(): unknown {
    return at(this.among, 0);
  }

  randomAnswer(random: Random): unknown {
    return random.pick(this.among);
  }

  encode(answer: unknown): number[] {
    return [this.among.indexOf(answer)];
  }

  decode(next: () => number): unknown {
    return at(this.among, next());
  }
}

export class SeveralAmong extends Listed implements Question<unknown[]> {
  constructor(
    choice: Choice<unknown>,
    readonly count: number,
  ) {
    super(choice);
  }

  judge(reply: unknown): { answer: unknown[] } | { violation: Violation } {
    const isWhole = Array.isArray(reply) && reply.length === this.count;
    const places = isWhole ? this.encode(reply) : undefined;
    if (places?.length === this.count) return { answer: places.map((place) => this.among[place]) };
    return this.refusal(reply, `a list of ${this.count} out of`);
  }

  defaultAnswer(): unknown[] {
    return this.among.slice(0, this.count);
  }

  randomAnswer(random: Random): unknown[] {
    return random.sample(this.among, this.count);
  }

  /** A member that `among` has twice, as a double deck has a card, may be chosen twice. */
  encode(answer: readonly unknown[]): number[] {
    const unmatched = [...answer];
    return this.among.flatMap((option, place) => {
      const match = unmatched.findIndex((item) => isSameAsJson(option, item));
      return match < 0 ? [] : (unmatched.splice(match, 1), place);
    });
  }

  decode(next: () => number): unknown[] {
    return times(this.count, () => at(this.among, next()));
  }
}

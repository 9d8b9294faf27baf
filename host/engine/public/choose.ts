import { at } from "../../base/lists.js";
import { listed, show } from "../../base/show.js";
import { copyOf, isSameAsJson } from "../data.js";
import type { Random } from "./random.js";
import { askAll, type Playing, type Question, type Table, type Violation } from "./table.js";

/** A call of a routine, whose answer must be one of a list. */
export interface Choice<Option> {
  seat: number;
  routine: string;
  /** Only what that seat may know. */
  args?: readonly unknown[];
  /** The legal answers, as plain data. A stand-in takes the first. */
  among: readonly Option[];
}

/** Asks one seat, and gives the member of `among` that equals its answer as JSON. Any other answer is its fault. */
export function* choose<Option>(table: Table, choice: Choice<Option>): Playing<Option> {
  return (yield* chooseAll(table, [choice]))[0] as Option;
}

/** Asks several seats at once, so that none knows another's answer. The answers are in the order of the choices. */
export function* chooseAll<Option>(table: Table, choices: readonly Choice<Option>[]): Playing<Option[]> {
  const questions = choices.map((choice) => new ListedQuestion(choice));
  const answers = yield* askAll(questions);
  return questions.map((question, index) => {
    const answer = answers[index];
    // Not `??`, since null may be a legal answer.
    return answer === undefined ? table.standIn(question) : answer;
  });
}

class ListedQuestion<Option> implements Question<Option> {
  readonly seat: number;
  readonly routine: string;
  readonly args: readonly unknown[];
  readonly among: readonly Option[];

  constructor({ seat, routine, args = [], among }: Choice<Option>) {
    this.seat = seat;
    this.routine = routine;
    this.args = copyOf(args);
    this.among = among;
  }

  judge(reply: unknown): { answer: Option } | { violation: Violation } {
    const answer = this.among.find((option) => isSameAsJson(option, reply));
    if (answer !== undefined) return { answer };
    const [actual, expected] = [show(reply), this.choices];
    return {
      violation:
        reply === undefined
          ? { kind: "no-play", message: "returned no answer", expected, actual }
          : { kind: "illegal-play", message: `answered ${actual}, which it may not`, expected, actual },
    };
  }

  defaultAnswer(): Option {
    return at(this.among, 0);
  }

  randomAnswer(random: Random): Option {
    return random.pick(this.among);
  }

  encode(answer: Option): number[] {
    return [this.among.indexOf(answer)];
  }

  decode(next: () => number): Option {
    return at(this.among, next());
  }

  describeTable(): string {
    return `The player was asked ${this.routine}(${this.args.map(show).join(", ")}).`;
  }

  private get choices(): string {
    return `${this.among.length === 1 ? "only" : "one of"} ${listed(this.among.map(show))}`;
  }
}

import { OneAmong, SeveralAmong } from "../listed-questions.js";
import { askAll, type Playing, type Question, type Table } from "./table.js";

/** A call of a routine, whose answer must come from a list. */
export interface Choice<Option> {
  seat: number;
  routine: string;
  /** Only what that seat may know. */
  args?: readonly unknown[];
  /** The legal answers, as plain data. A stand-in takes the first. */
  among: readonly Option[];
  /** With this, the answer is a list of so many members of `among`, in any order. */
  count?: number;
}

type Several<Option> = Choice<Option> & { count: number };

/** Asks one seat for `count` members of `among`, and gives them in the order of `among`. */
export function choose<Option>(table: Table, choice: Several<Option>): Playing<Option[]>;
/** Asks one seat, and gives the member of `among` that equals its answer as JSON. Any other answer is its fault. */
export function choose<Option>(table: Table, choice: Choice<Option>): Playing<Option>;
export function* choose(table: Table, choice: Choice<unknown>): Playing<unknown> {
  return (yield* chooseAll(table, [choice]))[0];
}

/** Asks several seats at once, each for `count` members of its `among`. */
export function chooseAll<Option>(table: Table, choices: readonly Several<Option>[]): Playing<Option[][]>;
/** Asks several seats at once, so that none knows another's answer. The answers are in the order of the choices. */
export function chooseAll<Option>(table: Table, choices: readonly Choice<Option>[]): Playing<Option[]>;
export function* chooseAll(table: Table, choices: readonly Choice<unknown>[]): Playing<unknown[]> {
  const questions = choices.map((choice): Question =>
    choice.count === undefined ? new OneAmong(choice) : new SeveralAmong(choice, choice.count),
  );
  const answers = yield* askAll(questions);
  return questions.map((question, index) => {
    const answer = answers[index];
    // Not `??`, since null may be a legal answer.
    return answer === undefined ? table.standIn(question) : answer;
  });
}

import type { CallRecord, Playing, Question, Table } from "./table.js";

/**
 * Takes a game through its recorded calls once more, for a hand record that watches it.
 * Where a seat faulted its calls end, so the game gets `undefined` there, as it did then.
 * `answers` counts the players' answers so far, as a replay's `Scene` wants them.
 */
export function playAgain(
  start: (table: Table, answers: () => number) => Playing<unknown>,
  calls: readonly CallRecord[],
): void {
  const unread = new Map<string, CallRecord[]>();
  const keyOf = ({ seat, routine }: CallRecord | Question): string => `${seat} ${routine}`;
  for (const call of calls.filter(({ standIn }) => !standIn)) {
    if (!unread.has(keyOf(call))) unread.set(keyOf(call), []);
    unread.get(keyOf(call))?.push(call);
  }
  let answers = 0;
  function answerTo(question: Question): unknown {
    const judgement = question.judge(unread.get(keyOf(question))?.shift()?.result);
    if (!("answer" in judgement)) return undefined;
    answers++;
    return judgement.answer;
  }

  const playing = start(
    { tell: () => undefined, standIn: (question) => question.defaultAnswer() },
    () => answers,
  );
  for (let step = playing.next(); !step.done;) step = playing.next(step.value.map(answerTo));
}

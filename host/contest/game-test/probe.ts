import { show } from "../../base/show.js";
import { codesOf, objectionTo } from "../../engine/codes.js";
import { isSameAsJson } from "../../engine/data.js";
import type { Question, Random } from "../../engine/game.js";
import { requireAnswerable } from "../../engine/signatures.js";

const ODD_REPLIES = [undefined, null, "", -1, 0.5, 1.5, [], [null], {}];

/** A question must cope with any reply, accept its own answers, and decode what it has encoded. */
export function probe(question: Question, random: Random): void {
  requireAnswerable(question);
  for (const own of ["defaultAnswer", "randomAnswer"] as const) {
    const judgement = question.judge(question[own](random));
    if ("violation" in judgement)
      throw objectionTo(
        question,
        own,
        `The ${own} of ${question.routine} is illegal: the player ${judgement.violation.message}.`,
      );
    requireDecodable(question, judgement.answer);
  }
  for (const judgement of ODD_REPLIES.map((reply) => question.judge(reply)))
    if ("answer" in judgement) requireDecodable(question, judgement.answer);
}

function requireDecodable(question: Question, answer: unknown): void {
  const codes = codesOf(question, answer);
  let read = 0;
  const decoded = question.decode(() => codes[read++] ?? 0);
  const judgement = question.judge(decoded);
  if (read === codes.length && "answer" in judgement && isSameAsJson(judgement.answer, answer)) return;
  throw objectionTo(
    question,
    "decode",
    `encode makes the answer ${show(answer)} into ${show(codes)}, but decode reads ${read} of those as ${show(decoded)}.`,
  );
}

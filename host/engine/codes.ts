// A game is stored as the codes of its answers, so a wrong code would be a wrong record.
import { show } from "../base/show.js";
import { Objection } from "./game-error.js";
import type { Question } from "./game.js";

export function codesOf(question: Question, answer: unknown): number[] {
  const codes = question.encode(answer);
  if (codes.every((code) => Number.isSafeInteger(code) && code >= 0)) return codes;
  throw objectionTo(
    question,
    "encode",
    `judge accepts ${show(answer)} for ${question.routine}, but encode makes it ${show(codes)}. Codes are whole numbers from 0.`,
  );
}

/** It gets the line of that method. */
export const objectionTo = (question: Question, method: keyof Question, message: string): Objection =>
  new Objection(message, Reflect.get(question, method));

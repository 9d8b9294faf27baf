import { askAll, type Playing, type Question, type Table } from "cardroom/game";
import { ClaimQuestion } from "./questions/claim.js";
import { SEATS } from "./tiles.js";
import type { Observer, Script, TableEvent } from "./types.js";

export const ALL_SEATS: readonly number[] = Array.from({ length: SEATS }, (_, index) => index + 1);

/** The four seats as the rules need them: each question gets an answer, and each secret is kept. */
export class Seats {
  private readonly faulted = new Set<number>();

  constructor(
    private readonly table: Table,
    private readonly observe: Observer | undefined,
  ) {}

  hasFaulted(seat: number): boolean {
    return this.faulted.has(seat);
  }

  inform(event: TableEvent): void {
    this.observe?.(event);
    const forOthers: TableEvent =
      event.kind === "draw"
        ? { kind: "draw", seat: event.seat, isLoose: event.isLoose, liveTiles: event.liveTiles }
        : event;
    for (const seat of ALL_SEATS) this.table.tell(seat, "Inform", seat === event.seat ? event : forOthers);
  }

  /** Asks them all at once. */
  *ask<Answer>(questions: readonly Question<Answer>[], script: Script | undefined): Playing<Answer[]> {
    const asked = script ? questions.filter(({ seat }) => !script.seats.includes(seat)) : questions;
    const answers = asked.length > 0 ? yield* askAll(asked) : [];
    return questions.map((question) =>
      script?.seats.includes(question.seat)
        ? scriptedAnswer(question, script)
        : (answers[asked.indexOf(question)] ?? this.standIn(question)),
    );
  }

  private standIn<Answer>(question: Question<Answer>): Answer {
    const { seat } = question;
    if (!this.faulted.has(seat)) this.observe?.({ kind: "fault", seat });
    this.faulted.add(seat);
    return this.table.standIn(question);
  }
}

function scriptedAnswer<Answer>(question: Question<Answer>, { cues }: Script): Answer {
  for (const cue of cues) {
    if (cue.seat !== question.seat) continue;
    if (question instanceof ClaimQuestion && cue.tile !== question.offer.tile) continue;
    const judgement = question.judge(cue);
    if ("answer" in judgement) return judgement.answer;
  }
  return question.defaultAnswer();
}

import { randomBytes } from "node:crypto";
import type { Question } from "../../engine/game.js";
import { type Prompt, Refusal, type ServerMessage, type Sitter, type Who } from "./messages.js";

/** One page's connection. */
export interface Client {
  send(message: ServerMessage): void;
}

export type Response = { answer: unknown } | "timeout" | "left";

interface Pending {
  id: number;
  deadline: number;
  question: Question | undefined;
  settle(response: Response): void;
}

/** Somebody with a place at a table. That outlasts any one connection. */
export class Person {
  readonly key = randomBytes(24).toString("base64url");
  hasLeft = false;
  timeoutsInARow = 0;
  awayTimer: NodeJS.Timeout | undefined;
  private pending: Pending | undefined;
  /** Counted for each person, since a gap in the numbers would show that another was asked. */
  private prompts = 0;

  constructor(
    readonly who: Who,
    public client: Client | undefined,
  ) {}

  get sitter(): Sitter {
    return { ...this.who, isAway: this.client === undefined };
  }

  /** For the open prompt. */
  get msLeft(): number {
    return Math.max(0, Math.round((this.pending?.deadline ?? 0) - performance.now()));
  }

  send(message: ServerMessage): void {
    this.client?.send(message);
  }

  /** Waits for a legal answer to the question, or without one for any sign to go on. */
  ask(question: Question | undefined, withinMs: number): Promise<Response> {
    if (this.hasLeft) return Promise.resolve("left");
    return new Promise((resolve) => {
      const timer = setTimeout(() => settle("timeout"), withinMs);
      const settle = (response: Response): void => {
        clearTimeout(timer);
        this.pending = undefined;
        this.showPrompt();
        resolve(response);
      };
      this.pending = { id: ++this.prompts, deadline: performance.now() + withinMs, question, settle };
      this.showPrompt();
    });
  }

  /** A person's bad answer is no fault. The question stands, and so does its clock. */
  answer(prompt: number, answer: unknown): void {
    const { pending } = this;
    if (pending?.id !== prompt)
      throw new Refusal("stale", "That answer comes too late, or was not asked for.");
    const judgement = pending.question?.judge(answer);
    if (judgement && "violation" in judgement) {
      this.showPrompt();
      const { message, expected } = judgement.violation;
      throw new Refusal("illegal", `That is not allowed: the player ${message}. Expected: ${expected}.`);
    }
    pending.settle({ answer });
  }

  showPrompt(): void {
    if (!this.pending) return this.send({ type: "prompt", prompt: null });
    const { id, question } = this.pending;
    this.send({
      type: "prompt",
      prompt: { id, msLeft: this.msLeft, question: question && asSent(question) },
    });
  }

  leave(): void {
    clearTimeout(this.awayTimer);
    this.hasLeft = true;
    this.client = undefined;
    this.pending?.settle("left");
  }
}

const asSent = ({ routine, args, among, count }: Question): Prompt["question"] => ({
  routine,
  args,
  among,
  count,
});

import { at, ofSeat, times } from "../base/lists.js";
import { plural, show } from "../base/show.js";
import { copyOf, frozenDeal } from "./data.js";
import { Objection } from "./game-error.js";
import type { Call, CallRecord, Game, Playing, Question, Table } from "./game.js";
import { rankSeats } from "./ranks.js";
import { codesOf } from "./codes.js";
import { requireAnswerable, requireNotification, requireQuestion } from "./signatures.js";
import type { Fault, Outcome, Reply, Request, SeatFault } from "./types.js";

/** A game that passes either is taken never to end. */
const MAX_QUESTIONS = 200_000;
const MAX_NOTIFICATIONS_IN_A_ROW = 1_000_000;

/** A game under way. It yields requests, and a driver brings back a reply to each. */
export type Refereeing = Generator<Request[], Outcome, Reply[]>;

export interface GameSetup {
  game: Game;
  deal: unknown;
  seats: number;
  /** Only to name the game, if its rules fail. */
  seed?: string;
  /** If given, receives every call in the order of issue. */
  calls?: CallRecord[];
  /** Sees each call as the game makes it. An `Objection` that it throws gets the line of that call. */
  watch?: (seat: number, call: Call, among?: readonly unknown[]) => void;
}

/** The one game loop, for every game and every kind of seat. */
export function* referee(setup: GameSetup): Refereeing {
  const { game, deal, seed } = setup;
  const table = new RefereedTable(setup);
  const playing = game.guard("play", seed, () => game.play(frozenDeal(deal), table));

  let requests = game.guard("play", seed, () => table.advance(playing, []));
  while (requests) {
    const replies = requests.length > 0 ? yield requests : [];
    requests = game.guard("play", seed, () => table.advance(playing, replies));
  }

  const lastNotices = table.lastNotices();
  const replies = lastNotices.length > 0 ? yield lastNotices : [];
  lastNotices.forEach((request, index) => table.settle(request, at(replies, index)));
  return table.outcome();
}

interface SeatState {
  notices: Call[];
  requests: number;
  hasFaulted: boolean;
}

class RefereedTable implements Table {
  private readonly seats: SeatState[];
  private readonly moves: number[] = [];
  private readonly faults: SeatFault[] = [];
  private points: number[] = [];
  /** For each open question its request, unless that seat has faulted. */
  private open: (Request | undefined)[] = [];
  private questions = 0;
  private notificationsInARow = 0;

  constructor(private readonly setup: GameSetup) {
    this.seats = times(setup.seats, () => ({ notices: [], requests: 0, hasFaulted: false }));
  }

  tell(seat: number, routine: string, ...given: unknown[]): void {
    const { game, calls, watch } = this.setup;
    const state = this.stateOf(seat);
    requireNotification(game.package.signatures, routine, given);
    if (++this.notificationsInARow > MAX_NOTIFICATIONS_IN_A_ROW)
      throw neverEnds(plural(MAX_NOTIFICATIONS_IN_A_ROW, "notification"));
    // The seat hears it later, when the game may have changed what it passed.
    const args = copyOf(given);
    watch?.(seat, { routine, args });
    if (!state.hasFaulted) state.notices.push({ routine, args });
    calls?.push({ seat, routine, args, ...(state.hasFaulted && { standIn: true }) });
  }

  standIn<Answer>(question: Question<Answer>): Answer {
    const { seat, routine, args } = question;
    const result = question.defaultAnswer();
    this.setup.calls?.push({ seat, routine, args: [...args], result: copyOf(result), standIn: true });
    return result;
  }

  /** Gives the game the replies to its open questions, and lets it play up to its next. Undefined at its end. */
  advance(playing: Playing<readonly number[]>, replies: readonly Reply[]): Request[] | undefined {
    let next = 0;
    const step = playing.next(
      this.open.map((request) => request && this.settle(request, at(replies, next++))),
    );
    if (step.done) return void (this.points = requirePoints(step.value, this.seats.length));
    try {
      this.requireSound(step.value);
    } catch (error) {
      // Thrown where the game asked, it has that line.
      playing.throw(error);
      throw error;
    }
    this.open = step.value.map((question) => this.requestFor(question.seat, question));
    return this.open.filter((request) => request !== undefined);
  }

  lastNotices(): Request[] {
    return this.seats.flatMap((_, index) => this.requestFor(index + 1) ?? []);
  }

  /** Returns the legal answer, if the reply holds one. */
  settle({ seat, question }: Request, reply: Reply): unknown {
    const { answer, fault } = question && !reply.fault ? judge(question, reply.answer) : reply;
    const state = ofSeat(this.seats, seat);
    if (question) {
      const { routine, args } = question;
      const result = answer !== undefined && this.setup.calls && { result: copyOf(answer) };
      this.setup.calls?.push({ seat, routine, args: [...args], ...result });
    }
    if (fault) {
      state.hasFaulted = true;
      const explained = question ? { ...fault, table: fault.table ?? question.describeTable() } : fault;
      this.faults.push({ seat, afterRequests: state.requests, answer, fault: explained });
      return undefined;
    }
    state.requests++;
    if (question) for (const code of codesOf(question, answer)) this.moves.push(code);
    return answer;
  }

  outcome(): Outcome {
    const { moves, points, faults, seats, setup } = this;
    const faulted = seats.map(({ hasFaulted }) => hasFaulted);
    return { moves, points, ranks: rankSeats(points, faulted, setup.game.wins), faults };
  }

  private requireSound(questions: readonly Question[]): void {
    const { game, watch } = this.setup;
    this.notificationsInARow = 0;
    this.questions += Math.max(1, questions.length);
    if (this.questions > MAX_QUESTIONS) throw neverEnds(plural(MAX_QUESTIONS, "question"));
    for (const question of questions) {
      const { seat } = question;
      this.stateOf(seat);
      if (questions.some((other) => other !== question && other.seat === seat))
        throw new Objection(`Seat ${seat} is asked twice at once.`);
      requireQuestion(game.package.signatures, question);
      watch?.(seat, question, question.among);
    }
  }

  private stateOf(seat: number): SeatState {
    const state = this.seats[seat - 1];
    if (state) return state;
    throw new Objection(`There is no seat ${show(seat)}. The seats count from 1 to ${this.seats.length}.`);
  }

  /** No request goes to a seat that has faulted, or that has nothing to hear. */
  private requestFor(seat: number, question?: Question): Request | undefined {
    const state = ofSeat(this.seats, seat);
    const { notices } = state;
    if (state.hasFaulted || (!question && notices.length === 0)) return undefined;
    state.notices = [];
    return { seat, notices, question };
  }
}

const neverEnds = (after: string): Objection =>
  new Objection(`The game never ends: it is still going after ${after}.`);

function requirePoints(points: unknown, seats: number): number[] {
  const copy: unknown[] = Array.isArray(points) ? Array.from(points) : [];
  if (copy.length === seats && copy.every(Number.isFinite)) return copy as number[];
  throw new Objection(
    `play must return the points as ${seats} numbers, one for each seat, but returns ${show(points)}.`,
  );
}

function judge(question: Question, reply: unknown): Reply {
  const judgement = question.judge(reply);
  if ("answer" in judgement) return judgement;
  requireAnswerable(question);
  const { violation } = judgement;
  const fault: Fault = {
    ...violation,
    message: `The player ${violation.message}.`,
    routine: question.routine,
  };
  return { answer: reply, fault };
}

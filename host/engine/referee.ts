import type { Call } from "../../sandbox/types.js";
import type { CallRecord, Game, Question, Table } from "./game.js";
import { at, ofSeat, times } from "../base/lists.js";
import { rankSeats } from "./ranks.js";
import type { Fault, Outcome, Reply, Request, SeatFault } from "./types.js";

/** A game under way. It yields requests, and a driver brings back a reply to each. */
export type Refereeing = Generator<Request[], Outcome, Reply[]>;

export interface GameSetup {
  game: Game;
  deal: unknown;
  seats: number;
  /** If given, receives every call in the order of issue. */
  calls?: CallRecord[];
}

/** The one game loop, for every game and every kind of seat. */
export function* referee({ game, deal, seats, calls }: GameSetup): Refereeing {
  const table = new RefereedTable(seats, calls);
  const playing = game.play(deal, table);

  let step = playing.next();
  while (!step.done) {
    const questions = step.value;
    const requests: Request[] = [];
    for (const question of questions) table.addRequest(requests, question.seat, question);
    const replies = requests.length > 0 ? yield requests : [];
    let next = 0;
    const answers = questions.map((question) =>
      requests[next]?.question === question
        ? table.settle(at(requests, next), at(replies, next++))
        : undefined,
    );
    step = playing.next(answers);
  }

  const lastNotices: Request[] = [];
  for (let seat = 1; seat <= seats; seat++) table.addRequest(lastNotices, seat);
  const replies = lastNotices.length > 0 ? yield lastNotices : [];
  lastNotices.forEach((request, index) => table.settle(request, at(replies, index)));
  return table.outcome(step.value, game.wins);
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

  constructor(
    seats: number,
    private readonly calls: CallRecord[] | undefined,
  ) {
    this.seats = times(seats, () => ({ notices: [], requests: 0, hasFaulted: false }));
  }

  tell(seat: number, routine: string, ...args: unknown[]): void {
    const state = ofSeat(this.seats, seat);
    if (!state.hasFaulted) state.notices.push({ routine, args });
    this.calls?.push({ seat, routine, args, ...(state.hasFaulted && { standIn: true }) });
  }

  standIn<Answer>(question: Question<Answer>): Answer {
    const { seat, routine, args } = question;
    const result = question.defaultAnswer();
    this.calls?.push({ seat, routine, args: [...args], result, standIn: true });
    return result;
  }

  /** No request goes to a seat that has faulted, or that has nothing to hear. */
  addRequest(requests: Request[], seat: number, question?: Question): void {
    const state = ofSeat(this.seats, seat);
    const { notices } = state;
    if (state.hasFaulted || (!question && notices.length === 0)) return;
    state.notices = [];
    requests.push({ seat, notices, question });
  }

  /** Returns the legal answer, if the reply holds one. */
  settle({ seat, question }: Request, reply: Reply): unknown {
    const { answer, fault } = question && !reply.fault ? judge(question, reply.answer) : reply;
    const state = ofSeat(this.seats, seat);
    if (question) {
      const { routine, args } = question;
      this.calls?.push({ seat, routine, args: [...args], ...(answer !== undefined && { result: answer }) });
    }
    if (fault) {
      state.hasFaulted = true;
      const explained = question ? { ...fault, table: fault.table ?? question.describeTable() } : fault;
      this.faults.push({ seat, afterRequests: state.requests, answer, fault: explained });
      return undefined;
    }
    state.requests++;
    if (question) for (const code of question.encode(answer)) this.moves.push(code);
    return answer;
  }

  outcome(points: number[], wins: Game["wins"]): Outcome {
    const faulted = this.seats.map(({ hasFaulted }) => hasFaulted);
    return { moves: this.moves, points, ranks: rankSeats(points, faulted, wins), faults: this.faults };
  }
}

function judge(question: Question, reply: unknown): Reply {
  const judgement = question.judge(reply);
  if ("answer" in judgement) return judgement;
  const { violation } = judgement;
  const fault: Fault = {
    ...violation,
    message: `The player ${violation.message}.`,
    routine: question.routine,
  };
  return { answer: reply, fault };
}

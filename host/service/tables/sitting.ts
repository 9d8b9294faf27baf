import { setTimeout as sleep } from "node:timers/promises";
import type { CallRecord, Question } from "../../engine/game.js";
import { at, ofSeat, times } from "../../base/lists.js";
import { Random } from "../../engine/public/random.js";
import { hasCode, HOUSE_PREFIX, housePlayer } from "../../players/house.js";
import { driveAsync } from "../../engine/drivers.js";
import { referee } from "../../engine/referee.js";
import { randomSeat } from "../../engine/seeds.js";
import type { AsyncSeat, Reply, Request, Seat } from "../../engine/types.js";
import { prepare, type PreparedGame } from "../../runner/fixture.js";
import type { ProgramSeat } from "../../runner/local/program-seat.js";
import type { Player } from "../../players/player.js";
import type { SandboxedWorker } from "../../runner/local/sandboxed-worker.js";
import type { Pool } from "../../runner/pool.js";
import type { Share } from "../../runner/share.js";
import { conditionsOf } from "../../contest/settings/settings.js";
import type { Result, ServerMessage } from "./messages.js";
import { Narrator, type Pause } from "./narrator.js";
import type { Person, Response } from "./person.js";
import { SeatingRecord } from "./seating-record.js";
import type { Setting } from "./setting.js";
import type { TableTerms } from "./terms.js";

const TIMED_OUT: ServerMessage = {
  type: "notice",
  message: "Your time ran out, so the move was made for you.",
};

export interface Surroundings {
  terms: TableTerms;
  pool: Pool;
  /** Aborts when the table is given up. */
  signal: AbortSignal;
  /** Takes the seat from a person who has stopped playing. */
  dismiss(person: Person, message: string): void;
}

/** One game among people and programs, under the referee of every other game. */
export class Sitting {
  /** By seat. A program sits where there is nobody. */
  private readonly people: (Person | undefined)[];
  private readonly prepared: PreparedGame;
  private readonly narrator: Narrator;
  private readonly share: Share;
  private readonly worker: SandboxedWorker;
  private readonly programs = new Map<number, ProgramSeat>();
  private readonly randomSeats = new Map<number, Seat>();
  private readonly seating: SeatingRecord;
  private readonly openlyAsked = new Set<Person>();

  constructor(
    private readonly setting: Setting,
    people: readonly Person[],
    private readonly around: Surroundings,
  ) {
    const { game, seats, settings } = setting;
    const seed = around.terms.newSeed();
    this.people = new Random(seed, "seating").shuffled(times(seats, (index) => [people[index]])).flat();
    const conditions = conditionsOf(game, settings, { keepConsole: false });
    this.prepared = prepare(conditions, { seed, players: this.people });
    this.narrator = new Narrator(game.live, {
      tell: (calls) => this.tell(calls),
      pause: (kind) => this.pause(kind),
    });
    this.seating = new SeatingRecord(setting, this.people, this.narrator);
    this.share = around.pool.openShare("live", around.signal);
    this.worker = this.share.seatWorker(settings.limits);
  }

  /** Rejects if the table is given up. Either way, its processes have ended by then. */
  async play(): Promise<Result[]> {
    try {
      const { opponent } = this.setting;
      const seats = this.people.map((person, index) =>
        this.paced(person ? this.personSeat(person, index + 1) : this.program(index + 1, opponent)),
      );
      const outcome = await driveAsync(referee({ ...this.prepared, calls: this.narrator.calls }), seats);
      await this.narrator.catchUp();

      const results: Result[] = [];
      for (const [index, { name, icon }] of this.seating.sitters.entries()) {
        const found = outcome.faults.find(({ seat }) => seat === index + 1)?.fault;
        const fault = found && (await this.programs.get(index + 1)?.located(found));
        results.push({
          seat: index + 1,
          name,
          icon,
          points: at(outcome.points, index),
          rank: at(outcome.ranks, index),
          fault,
        });
      }
      return results;
    } finally {
      await this.share.close();
    }
  }

  /** All that this person has been told so far. */
  show(person: Person): void {
    const { game, deal } = this.prepared;
    const seat = this.people.indexOf(person) + 1;
    const [parameters, calls] = [game.parameters(deal), this.narrator.toldTo(seat)];
    person.send({ type: "table", game: game.name, seat, ...this.seating.seenFrom(seat), parameters, calls });
    person.showPrompt();
    person.send(this.clocks());
    if (person.timeoutsInARow > 0) person.send(TIMED_OUT);
  }

  showSitters(): void {
    this.people.forEach((person, index) =>
      person?.send({ type: "sitters", ...this.seating.seenFrom(index + 1) }),
    );
  }

  handOver(person: Person): void {
    this.seating.noteLeaving(person);
    this.announce({
      type: "notice",
      message: `${person.who.name} has left, and a computer opponent takes over.`,
    });
  }

  private announce(message: ServerMessage): void {
    for (const person of this.people) person?.send(message);
  }

  private clocks(): ServerMessage {
    const clocks = [...this.openlyAsked].map((person) => ({
      seat: this.people.indexOf(person) + 1,
      msLeft: person.msLeft,
    }));
    return { type: "clocks", clocks };
  }

  private tell(calls: readonly CallRecord[]): void {
    // First, so that no page ever credits a stand-in's move to the player.
    for (const call of calls) {
      if (!call.standIn || !this.seating.noteStandIn(call)) continue;
      this.showSitters();
      const { name } = ofSeat(this.seating.sitters, call.seat);
      this.announce({ type: "notice", message: `${name} has faulted, and will rank last.` });
    }
    this.people.forEach((person, index) => {
      const own = this.narrator.toldTo(index + 1, calls);
      if (own.length > 0) person?.send({ type: "calls", calls: own });
    });
  }

  private pause(kind: Pause): Promise<unknown> {
    const { terms, signal } = this.around;
    if (kind === "moment") return sleep(terms.momentMs, undefined, { signal });
    return Promise.all(
      this.people.map(async (person) => person && this.ask(person, undefined, terms.restMs)),
    );
  }

  /** That a seat is asked at all may be a secret, so the others see its clock only where the game allows it. */
  private async ask(person: Person, question: Question | undefined, withinMs: number): Promise<Response> {
    const response = person.ask(question, withinMs);
    const isOpen = !question || this.setting.game.live.openQuestions.includes(question.routine);
    if (!isOpen || person.hasLeft) return response;
    this.openlyAsked.add(person);
    this.announce(this.clocks());
    await response;
    this.openlyAsked.delete(person);
    this.announce(this.clocks());
    return response;
  }

  /** Nobody is asked before the people have seen what led up to it. */
  private paced(seat: AsyncSeat): AsyncSeat {
    return {
      respond: async (request) => {
        await this.narrator.catchUp();
        this.around.signal.throwIfAborted();
        return seat.respond(request);
      },
    };
  }

  private personSeat(person: Person, seat: number): AsyncSeat {
    const { terms } = this.around;
    return {
      respond: async (request) => {
        const { question } = request;
        if (!question) return {};
        const response = await this.ask(person, question, terms.turnMs);
        if (response === "left") return this.takeOver(seat, request);
        person.timeoutsInARow = response === "timeout" ? person.timeoutsInARow + 1 : 0;
        if (response !== "timeout") return response;
        if (person.timeoutsInARow < terms.maxTimeouts) person.send(TIMED_OUT);
        else
          this.around.dismiss(
            person,
            `Your time ran out ${person.timeoutsInARow} times in a row, so you have left the game.`,
          );
        return { answer: question.defaultAnswer() };
      },
    };
  }

  private async takeOver(seat: number, request: Request): Promise<Reply> {
    const { game } = this.setting;
    this.around.signal.throwIfAborted();
    const seated = this.programs.get(seat);
    if (seated) return seated.respond(request);
    if (!game.live.recap) return this.randomSeat(seat).respond(request);
    const notices = game.live.recap(this.narrator.toldTo(seat));
    return this.program(seat, housePlayer(game, HOUSE_PREFIX + game.live.computer)).respond({
      ...request,
      notices,
    });
  }

  private randomSeat(seat: number): Seat {
    const random = this.randomSeats.get(seat) ?? randomSeat(this.prepared.seed, seat);
    this.randomSeats.set(seat, random);
    return random;
  }

  private program(seat: number, player: Player): AsyncSeat {
    if (!hasCode(player)) return this.randomSeat(seat);
    const plan = { seat, setup: this.prepared.setupFor(seat), limits: this.setting.settings.limits };
    const program = this.worker.seat(
      this.setting.ownTeam === undefined ? "shared" : "solitary",
      player,
      plan,
    );
    this.programs.set(seat, program);
    return program;
  }
}

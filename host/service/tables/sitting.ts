import { setTimeout as sleep } from "node:timers/promises";
import type { CallRecord } from "../../engine/game.js";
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
import type { Result, ServerMessage, Sitter } from "./messages.js";
import { Narrator, type Pause } from "./narrator.js";
import type { Person } from "./person.js";
import type { Setting } from "./setting.js";
import type { TableTerms } from "./terms.js";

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
  private readonly faulted = new Set<number>();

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
      for (const [index, { name, icon }] of this.sitters().entries()) {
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
    person.send({ type: "table", game: game.name, seat, sitters: this.sitters(), parameters, calls });
    person.showPrompt();
  }

  showSitters(): void {
    this.announce({ type: "sitters", sitters: this.sitters() });
  }

  announce(message: ServerMessage): void {
    for (const person of this.people) person?.send(message);
  }

  private sitters(): Sitter[] {
    const { opponent, isOwn } = this.setting;
    let programs = 0;
    return this.people.map((person) => {
      if (person && !person.hasLeft) return person.sitter;
      const maker = isOwn ? `${opponent.team}, copy` : "Computer";
      return {
        name: person ? `Computer for ${person.who.name}` : `${maker} ${++programs}`,
        icon: "computer",
        isAway: false,
      };
    });
  }

  private tell(calls: readonly CallRecord[]): void {
    this.people.forEach((person, index) => {
      const own = this.narrator.toldTo(index + 1, calls);
      if (own.length > 0) person?.send({ type: "calls", calls: own });
    });
    for (const { seat, standIn } of calls) {
      if (!standIn || this.faulted.has(seat)) continue;
      this.faulted.add(seat);
      const message = `${ofSeat(this.sitters(), seat).name} has faulted, so a stand-in plays on for no points.`;
      this.announce({ type: "notice", message });
    }
  }

  private pause(kind: Pause): Promise<unknown> {
    const { terms, signal } = this.around;
    if (kind === "moment") return sleep(terms.momentMs, undefined, { signal });
    return Promise.all(this.people.map(async (person) => person?.ask(undefined, terms.restMs)));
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
    let timeouts = 0;
    return {
      respond: async (request) => {
        const { question } = request;
        if (!question) return {};
        const response = await person.ask(question, terms.turnMs);
        if (response === "left") return this.takeOver(seat, request);
        timeouts = response === "timeout" ? timeouts + 1 : 0;
        if (response !== "timeout") return response;
        if (timeouts < terms.maxTimeouts)
          person.send({ type: "notice", message: "Your time ran out, so the move was made for you." });
        else
          this.around.dismiss(
            person,
            `Your time ran out ${timeouts} times in a row, so you have left the game.`,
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
    const program = this.worker.seat(this.setting.isOwn ? "solitary" : "shared", player, plan);
    this.programs.set(seat, program);
    return program;
  }
}

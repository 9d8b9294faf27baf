import { randomUUID } from "node:crypto";
import type { Pool } from "../../runner/pool.js";
import { UsageError } from "../../base/usage-error.js";
import { GameError } from "../../engine/game-error.js";
import { type Listing, Refusal, type Result, type ServerMessage, type Who } from "./messages.js";
import { type Client, Person } from "./person.js";
import type { Setting } from "./setting.js";
import { Sitting } from "./sitting.js";
import type { TableTerms } from "./terms.js";

/** The people at one table, from its creation until it is free again. */
export class LiveTable {
  readonly id = randomUUID();
  /** The creator first. */
  people: Person[] = [];
  /** Settles when nobody is left and nothing runs. */
  readonly freed: Promise<void>;
  /** By seat key, once the game is over. Anyone may have missed them, since a lost connection shows late. */
  readonly missedResults = new Map<string, Result[]>();
  private readonly ending = new AbortController();
  private readonly waitingTimer: NodeJS.Timeout;
  private sitting: Sitting | undefined;
  private playing: Promise<void> | undefined;

  constructor(
    readonly setting: Setting,
    private readonly terms: TableTerms,
    private readonly pool: Pool,
    /** Something has changed that the lobby may show. */
    private readonly onChange: () => void,
  ) {
    const message = "The table has waited too long for its start, and is closed.";
    this.waitingTimer = setTimeout(() => this.end({ type: "unseated", message }), terms.waitingMs);
    this.freed = new Promise((resolve) =>
      this.ending.signal.addEventListener("abort", () => resolve(this.playing)),
    );
  }

  /** Present while others can see it in the lobby. */
  get listing(): Listing | undefined {
    const { game, terms, seats, isSolo } = this.setting;
    if (this.sitting || isSolo || this.ending.signal.aborted) return undefined;
    return {
      id: this.id,
      game: game.name,
      title: game.title,
      terms,
      seats,
      people: this.people.map(({ sitter }) => sitter),
    };
  }

  seat({ name, icon }: Who, client: Client): void {
    if (this.people.length === this.setting.seats) throw new Refusal("full", "That table has no place left.");
    const person = new Person({ name, icon }, client);
    this.people.push(person);
    person.send({ type: "seated", key: person.key });
    if (this.setting.isSolo) this.begin();
    else this.showPeople();
  }

  start(person: Person): void {
    if (this.sitting) throw new Refusal("stale", "The game has begun already.");
    if (person !== this.people[0])
      throw new Refusal("refused", "Only the table's creator can start the game.");
    if (this.people.length < 2) throw new Refusal("refused", "The game needs a second person.");
    this.begin();
  }

  lose(person: Person): void {
    person.client = undefined;
    this.keepSeatFor(person);
    this.showPeople();
  }

  regain(person: Person, client: Client): void {
    clearTimeout(person.awayTimer);
    person.send({ type: "unseated", message: "Your seat was opened in another window." });
    person.client = client;
    this.sitting?.show(person);
    this.showPeople();
  }

  unseat(person: Person, message?: string): void {
    person.send({ type: "unseated", message });
    person.leave();
    this.people = this.people.filter((other) => other !== person);
    if (this.people.length === 0) return this.end({ type: "unseated" });
    this.sitting?.handOver(person);
    this.showPeople();
  }

  end(farewell: ServerMessage): void {
    clearTimeout(this.waitingTimer);
    this.ending.abort();
    for (const person of this.people.splice(0)) {
      if (farewell.type === "over") this.missedResults.set(person.key, farewell.results);
      person.send(farewell);
      person.leave();
    }
    this.onChange();
  }

  private keepSeatFor(absent: Person): void {
    const { awayMs, awayWhileWaitingMs } = this.terms;
    clearTimeout(absent.awayTimer);
    absent.awayTimer = setTimeout(() => this.unseat(absent), this.sitting ? awayMs : awayWhileWaitingMs);
  }

  private begin(): void {
    const { terms, pool } = this;
    const { signal } = this.ending;
    clearTimeout(this.waitingTimer);
    const dismiss = (person: Person, message: string): void => this.unseat(person, message);
    const sitting = (this.sitting = new Sitting(this.setting, this.people, { terms, pool, signal, dismiss }));
    for (const person of this.people) {
      if (person.client) sitting.show(person);
      else this.keepSeatFor(person);
    }
    // `freed` waits for the game alone, since it is the game's end that ends the table.
    const game = sitting.play();
    this.playing = game.then(
      () => undefined,
      () => undefined,
    );
    game.then(
      (results) => this.end({ type: "over", results }),
      (error: unknown) => signal.aborted || this.breakDown(error),
    );
    this.onChange();
  }

  private breakDown(error: unknown): void {
    this.pool.log.error({ err: error }, "a table broke down");
    const message =
      error instanceof UsageError || error instanceof GameError
        ? error.message
        : "The game broke down on the server. Nobody is at fault.";
    this.end({ type: "unseated", message });
  }

  private showPeople(): void {
    const { listing: table } = this;
    this.sitting?.showSitters();
    if (table)
      this.people.forEach((person, place) => person.send({ type: "waiting", table, isCreator: place === 0 }));
    this.onChange();
  }
}

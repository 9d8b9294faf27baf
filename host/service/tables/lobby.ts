import { sum } from "../../base/lists.js";
import type { Pool } from "../../runner/pool.js";
import { UsageError } from "../../base/usage-error.js";
import { clientMessage, type Creation, type FoundSeat, Refusal, type Result } from "./messages.js";
import type { Client, Person } from "./person.js";
import { type LiveGame, type OwnPlayer, settingFor, tableMbFor } from "./setting.js";
import { LiveTable } from "./live-table.js";
import type { TableTerms } from "./terms.js";

export interface Visitor extends Client {
  /** The team that is signed in. Both are asked anew each time, since a link may end while its page is open. */
  team(): string | undefined;
  ownPlayer(): OwnPlayer | undefined;
}

interface Place {
  table: LiveTable;
  person: Person;
}

/** All the tables of a server, and everyone who is connected. It knows no game, and nothing of the course. */
export class Lobby {
  private readonly tables = new Set<LiveTable>();
  /** With the lobby as each last saw it, or "" for one who is seated. */
  private readonly visitors = new Map<Visitor, string>();

  /** By seat key, the results of games that ended while that person was away. */
  private readonly missedResults = new Map<string, Result[]>();
  private isClosed = false;

  constructor(
    private readonly games: readonly LiveGame[],
    private readonly terms: TableTerms,
    private readonly pool: Pool,
  ) {}

  get visitorCount(): number {
    return this.visitors.size;
  }

  enter(visitor: Visitor): void {
    this.visitors.set(visitor, "");
    this.showTables();
  }

  exit(visitor: Visitor): void {
    this.visitors.delete(visitor);
    const place = this.placeOf(({ client }) => client === visitor);
    place?.table.lose(place.person);
  }

  /** Whatever the text is, the worst that comes of it is an error for its sender. */
  hear(visitor: Visitor, text: string): void {
    try {
      this.dismissIfSignedOut(visitor);
      this.act(visitor, parse(text));
    } catch (error) {
      const isRefusal = error instanceof Refusal || error instanceof UsageError;
      if (!isRefusal) this.pool.log.error({ err: error }, "a table's message failed");
      const message = isRefusal ? error.message : "The server failed at that.";
      visitor.send({ type: "error", code: error instanceof Refusal ? error.code : "refused", message });
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const tables = [...this.tables];
    for (const table of tables) table.end({ type: "unseated", message: "The server is stopping." });
    await Promise.all(tables.map(({ freed }) => freed));
  }

  private act(visitor: Visitor, message: ReturnType<typeof parse>): void {
    const place = this.placeOf(({ client }) => client === visitor);
    if (message.type === "ping") return visitor.send({ type: "pong" });
    if (message.type === "find")
      return visitor.send({ type: "found", seats: message.keys.flatMap((key) => this.find(key) ?? []) });
    if (message.type === "leave" && message.key !== undefined) {
      const givenUp = this.placeOf(({ key }) => key === message.key);
      return givenUp?.table.unseat(givenUp.person);
    }
    if (message.type === "create" || message.type === "join" || message.type === "resume") {
      if (place) throw new Refusal("stale", "You are at a table already.");
      if (message.type === "create") return this.create(visitor, message);
      if (message.type === "resume") return this.resume(visitor, message.key);
      const table = [...this.tables].find(({ listing }) => listing?.id === message.table);
      if (!table) throw new Refusal("stale", "That table has begun, or is gone.");
      return table.seat(message, visitor);
    }
    if (!place) throw new Refusal("stale", "You are at no table.");
    if (message.type === "start") return place.table.start(place.person);
    if (message.type === "leave") return place.table.unseat(place.person);
    place.person.answer(message.prompt, message.answer);
  }

  /** A team's own player plays only against that team, and for as long as the link holds. */
  private dismissIfSignedOut(visitor: Visitor): void {
    const place = this.placeOf(({ client }) => client === visitor);
    const team = place?.table.setting.ownTeam;
    if (team === undefined || visitor.team() === team) return;
    place?.table.unseat(
      place.person,
      `You are no longer signed in as ${team}, so the game against its player has ended.`,
    );
  }

  private create(visitor: Visitor, creation: Creation): void {
    const { maxTables, awayMs } = this.terms;
    if (this.isClosed) throw new Refusal("refused", "The server is stopping.");
    if (this.tables.size >= maxTables)
      throw new Refusal(
        "full",
        `All tables are taken: the server has ${maxTables}. Join one, or try again later.`,
      );
    const setting = settingFor(this.games, creation, visitor.ownPlayer());
    // Tables keep their processes, so the other half of the memory stays free for graded work.
    const tablesMb = sum([...this.tables].map((other) => tableMbFor(other.setting)));
    if (this.tables.size > 0 && tablesMb + tableMbFor(setting) > this.pool.memoryMb / 2)
      throw new Refusal(
        "full",
        "The server has no memory to spare for this table. Join another, or try again later.",
      );
    const table = new LiveTable(setting, this.terms, this.pool, () => this.showTables());
    this.tables.add(table);
    // Only then, or creating and leaving could start processes without limit.
    void table.freed.then(() => {
      this.tables.delete(table);
      for (const [key, results] of table.missedResults) {
        this.missedResults.set(key, results);
        setTimeout(() => this.missedResults.delete(key), awayMs).unref();
      }
      this.showTables();
    });
    table.seat(creation, visitor);
  }

  private find(key: string): FoundSeat | undefined {
    const place = this.placeOf((person) => person.key === key);
    if (!place) return this.missedResults.has(key) ? { key } : undefined;
    const { person, table } = place;
    return { key, openAs: person.client && { name: person.who.name, title: table.setting.game.title } };
  }

  private resume(visitor: Visitor, key: string): void {
    const place = this.placeOf((person) => person.key === key);
    if (place) {
      place.table.regain(place.person, visitor);
      return this.dismissIfSignedOut(visitor);
    }
    const results = this.missedResults.get(key);
    if (results) return visitor.send({ type: "over", results });
    visitor.send({
      type: "unseated",
      message: "Your seat is gone: the game is over, or you were away too long.",
    });
  }

  private placeOf(isWanted: (person: Person) => boolean): Place | undefined {
    for (const table of this.tables) {
      const person = table.people.find(isWanted);
      if (person) return { table, person };
    }
    return undefined;
  }

  private showTables(): void {
    const tables = [...this.tables].flatMap(({ listing }) => listing ?? []);
    const lobby = { type: "lobby", tables, isFull: this.tables.size >= this.terms.maxTables } as const;
    const text = JSON.stringify(lobby);
    for (const [visitor, seen] of this.visitors) {
      const isSeated = this.placeOf(({ client }) => client === visitor) !== undefined;
      if (!isSeated && seen !== text) visitor.send(lobby);
      this.visitors.set(visitor, isSeated ? "" : text);
    }
  }
}

function parse(text: string): ReturnType<typeof clientMessage.parse> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("malformed", "A message must be JSON.");
  }
  const { data, error } = clientMessage.safeParse(value);
  if (data) return data;
  const [issue] = error.issues;
  throw new Refusal(
    "malformed",
    `The ${issue?.path.join(".") || "message"} is wrong: ${issue?.message ?? ""}.`,
  );
}

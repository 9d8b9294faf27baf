import type { Override } from "../../../contest/grading/overrides.js";
import type { Student } from "../../../contest/grading/roster.js";
import type { Settings } from "../../../contest/settings/settings.js";
import type { Goal } from "../../../contest/tournament/goal.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import type { Enrolled, PracticeTerms, Terms } from "../types.js";
import type { Queries } from "./database.js";

interface Values {
  game: string;
  /** Absent before format 4. */
  gameHash: string;
  terms: Terms;
  practiceTerms: PracticeTerms;
  roster: Student[];
  /** Those whom a later roster left out. One who returns has their number again, and with it their links and overrides. */
  formerStudents: Enrolled[];
  /** Apart from the roster, since every page asks for them. A team that has left keeps its title. */
  titles: [foldedName: string, title: string][];
  /** As staff wrote them, comments and all. `version` rises when they change how a player qualifies. */
  settings: { text: string; version: number };
}

export interface Notice {
  id: number;
  postedAt: string;
  text: string;
}

/** What every page asks for every few seconds. It has columns of its own, so that no result is parsed for it. */
export interface TournamentSummary {
  id: number;
  status: "running" | "done" | "cancelled" | "failed";
  startedAt: string;
  /** The most, and once it is done, those that were played. */
  deals: number;
  isPublished: boolean;
  name: string | null;
  /** Whether staff have marked it as the one whose grades count. */
  counts: boolean;
}

/** SQLite keeps a flag as 0 or 1. */
type SummaryRow = Omit<TournamentSummary, "isPublished" | "counts"> & { isPublished: number; counts: number };

const summaryOf = (row: SummaryRow): TournamentSummary => ({
  ...row,
  isPublished: row.isPublished > 0,
  counts: row.counts > 0,
});

export interface TournamentRecord extends TournamentSummary {
  seed: string;
  /** Absent if it is for all of them. */
  teams?: string[] | undefined;
  /** `precision` is what the `gradePoints` came to on the curve of the day. */
  goal?: (Goal & { gradePoints?: number | undefined }) | undefined;
  overrides: Override[];
  /** Its own curve. Without one it follows the course's settings. */
  policy?: Settings["grades"];
  /** Its seed is known, though it may have been withdrawn since. */
  wasPublished?: true;
  /** The teams for whose waiting uploads the staff chose not to wait. */
  notAwaited?: string[];
  /** Which upload stands for each team. It is final once the run folder exists. */
  field?: {
    entries: { team: string; uploadId: number }[];
    /** All that it was for. Absent before format 6. */ teams?: string[];
  };
  /** The course's when it began. Absent before format 4. */
  gameHash?: string;
  result?: TournamentResult;
  /** Why it failed. */
  error?: string | undefined;
}

/** The course's own values, its notices and its tournaments. */
export class Records {
  constructor(private readonly queries: Queries) {}

  get<Key extends keyof Values>(key: Key): Values[Key] | undefined {
    const [row] = this.queries.all<{ json: string }>("SELECT json FROM course WHERE key = ?", key);
    return row && (JSON.parse(row.json) as Values[Key]);
  }

  set<Key extends keyof Values>(key: Key, value: Values[Key]): void {
    this.queries.run("INSERT OR REPLACE INTO course VALUES (?, ?)", key, JSON.stringify(value));
  }

  notices(): Notice[] {
    return this.queries.all("SELECT * FROM notices ORDER BY id DESC");
  }

  addNotice(text: string): number {
    return this.queries.run(
      "INSERT INTO notices (postedAt, text) VALUES (?, ?)",
      new Date().toISOString(),
      text,
    );
  }

  removeNotice(id: number): void {
    this.queries.run("DELETE FROM notices WHERE id = ?", id);
  }

  /** The newest first. */
  tournaments(): TournamentSummary[] {
    const sql =
      "SELECT id, status, startedAt, deals, isPublished, name, counts FROM tournaments ORDER BY id DESC";
    return this.queries.all<SummaryRow>(sql).map(summaryOf);
  }

  tournament(id: number): TournamentRecord | undefined {
    const [row] = this.queries.all<SummaryRow & { json: string }>(
      "SELECT * FROM tournaments WHERE id = ?",
      id,
    );
    if (!row) return undefined;
    const { json, ...summary } = row;
    return { ...(JSON.parse(json) as TournamentRecord), ...summaryOf(summary) };
  }

  /** Whole, and the newest first. It parses every result, so it is not for what each page asks for. */
  wholeTournaments(): TournamentRecord[] {
    return this.tournaments().flatMap(({ id }) => this.tournament(id) ?? []);
  }

  /** Without an id it is a new one. Returns the id. */
  saveTournament(record: Omit<TournamentRecord, "id"> & { id?: number }): number {
    const { id = null, status, startedAt, deals, isPublished, name, counts, ...rest } = record;
    const values = [
      id,
      status,
      startedAt,
      deals,
      Number(isPublished),
      JSON.stringify(rest),
      name,
      Number(counts),
    ];
    return this.queries.run("INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...values);
  }

  updateTournament(id: number, changes: Partial<Omit<TournamentRecord, "id">>): void {
    const record = this.tournament(id);
    if (record) this.saveTournament({ ...record, ...changes });
  }

  /** One counts at most. */
  markAsCounting(id: number | null): void {
    this.queries.run("UPDATE tournaments SET counts = id IS ? WHERE counts OR id IS ?", id, id);
  }
}

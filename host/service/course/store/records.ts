import type { Override } from "../../../contest/grading/grades.js";
import type { Student } from "../../../contest/grading/roster.js";
import type { Settings } from "../../../contest/settings/settings.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import type { Actor, Terms } from "../types.js";
import type { Queries } from "./database.js";

interface Values {
  game: string;
  terms: Terms;
  roster: Student[];
  /** As staff wrote them, comments and all. `version` rises when they change how a player qualifies. */
  settings: { text: string; version: number };
}

export interface Notice {
  id: number;
  postedAt: string;
  text: string;
}

export interface AuditEntry {
  id: number;
  at: string;
  actor: string;
  action: string;
  detail: string;
}

export interface TournamentRecord {
  id: number;
  status: "running" | "done" | "cancelled" | "failed";
  startedAt: string;
  seed: string;
  deals: number;
  isPublished: boolean;
  overrides: Override[];
  /** Fixed once the uploads from before the start are checked, so that a restart plays the same tournament. */
  field?: { settings: Settings; entries: { team: string; uploadId: number; hasQualified: boolean }[] };
  result?: TournamentResult;
  /** Why it failed. */
  error?: string;
}

/** The course's own values, its notices, its tournaments and its audit log. */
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
  tournaments(): TournamentRecord[] {
    const rows = this.queries.all<{ id: number; json: string }>("SELECT * FROM tournaments ORDER BY id DESC");
    return rows.map(({ id, json }) => ({ ...(JSON.parse(json) as TournamentRecord), id }));
  }

  addTournament(record: Omit<TournamentRecord, "id">): number {
    return this.queries.run("INSERT INTO tournaments (json) VALUES (?)", JSON.stringify(record));
  }

  updateTournament(id: number, changes: Partial<Omit<TournamentRecord, "id">>): void {
    const record = this.tournaments().find((candidate) => candidate.id === id);
    this.queries.run(
      "UPDATE tournaments SET json = ? WHERE id = ?",
      JSON.stringify({ ...record, ...changes }),
      id,
    );
  }

  audit({ role, name }: Actor, action: string, detail: string): void {
    const sql = "INSERT INTO audit (at, actor, action, detail) VALUES (?, ?, ?, ?)";
    this.queries.run(sql, new Date().toISOString(), `${role} ${name}`, action, detail);
  }

  /** The newest first. */
  auditLog(before: number, count: number): AuditEntry[] {
    return this.queries.all("SELECT * FROM audit WHERE id < ? ORDER BY id DESC LIMIT ?", before, count);
  }
}

import type { Score } from "../../../contest/tournament/deal-statistics.js";
import type { FinishedGame } from "../../../engine/transcript.js";
import type { Queries } from "./database.js";

export interface RegradeRecord {
  id: number;
  tournamentId: number;
  team: string;
  /** "ready" has a score, and waits for staff to apply it or drop it. "failed" has none. */
  status: "running" | "ready" | "applied" | "dropped" | "undone" | "failed";
  uploadId: number;
  startedAt: string;
  /** Under which the run folder has its games, once they are begun. */
  number?: number;
  score?: Score;
  failure?: { reason: string; game?: FinishedGame | undefined };
  /** Why staff applied it. */
  reason?: string;
  undoneFor?: string;
}

/** Every regrade that staff have begun. Lists have the newest first. */
export class Regrades {
  constructor(private readonly queries: Queries) {}

  get(id: number): RegradeRecord | undefined {
    return this.select("id = ?", id)[0];
  }

  ofTournament(id: number): RegradeRecord[] {
    return this.select("tournamentId = ?", id);
  }

  appliedTo(team: string): RegradeRecord[] {
    return this.select("team = ? AND status = 'applied'", team);
  }

  running(): RegradeRecord[] {
    return this.select("status = 'running'");
  }

  /** Without an id it is a new one. Returns the id. */
  save(record: Omit<RegradeRecord, "id"> & { id?: number }): number {
    const { id = null, tournamentId, team, status, ...rest } = record;
    const sql = "INSERT OR REPLACE INTO regrades VALUES (?, ?, ?, ?, ?)";
    return this.queries.run(sql, id, tournamentId, team, status, JSON.stringify(rest));
  }

  update(id: number, changes: Partial<Omit<RegradeRecord, "id">>): void {
    const record = this.get(id);
    if (record) this.save({ ...record, ...changes });
  }

  private select(condition: string, ...values: unknown[]): RegradeRecord[] {
    const sql = `SELECT * FROM regrades WHERE ${condition} ORDER BY id DESC`;
    return this.queries
      .all<{ json: string }>(sql, ...values)
      .map(({ json, ...columns }) => ({ ...(JSON.parse(json) as RegradeRecord), ...columns }));
  }
}

import type { Actor } from "../types.js";
import type { Queries } from "./database.js";

export interface AuditEntry {
  id: number;
  at: string;
  actor: string;
  action: string;
  detail: string;
  /** The one team that it is about, if it is. */
  team: string | null;
}

/** The audit log. Nothing is ever taken out of it.  */
export class Audit {
  constructor(private readonly queries: Queries) {}

  add({ role, name, student }: Actor, action: string, detail: string, team?: string): void {
    const sql = "INSERT INTO audit (at, actor, action, detail, team) VALUES (?, ?, ?, ?, ?)";
    const actor = `${role} ${name}${student === undefined ? "" : ` (${student})`}`;
    this.queries.run(sql, new Date().toISOString(), actor, action, detail, team ?? null);
  }

  /** The newest first. */
  before(id: number, count: number): AuditEntry[] {
    return this.queries.all("SELECT * FROM audit WHERE id < ? ORDER BY id DESC LIMIT ?", id, count);
  }

  /** The last one of the same action. */
  previous({ id, action }: AuditEntry): AuditEntry | undefined {
    const sql = "SELECT * FROM audit WHERE id < ? AND action = ? ORDER BY id DESC LIMIT 1";
    return this.queries.all<AuditEntry>(sql, id, action)[0];
  }

  /** The oldest first. */
  all(): AuditEntry[] {
    return this.queries.all("SELECT * FROM audit ORDER BY id");
  }
}

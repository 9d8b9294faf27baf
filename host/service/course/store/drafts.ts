import type { Draft } from "../workbench/draft.js";
import type { Queries } from "./database.js";

const EARLIER_KEPT = 20;

export interface EarlierDraft {
  id: number;
  setAsideAt: string;
  /** What was about to be done to it, such as "deleting T11Rules.ts". */
  before: string;
}

/** Each team's draft, and its last few earlier ones. */
export class Drafts {
  constructor(private readonly queries: Queries) {}

  get(team: string): Draft | undefined {
    const [row] = this.queries.all<{ version: number; json: string }>(
      "SELECT version, json FROM drafts WHERE team = ?",
      team,
    );
    return row && { ...(JSON.parse(row.json) as Draft), version: row.version };
  }

  /** Every open editor asks for this every few seconds. 0 if the team has saved no draft. */
  versionOf(team: string): number {
    return this.queries.all<Draft>("SELECT version FROM drafts WHERE team = ?", team)[0]?.version ?? 0;
  }

  /** With `displaced`, that draft is set aside in the same transaction. */
  save(team: string, { version, ...rest }: Draft, displaced?: { draft: Draft; before: string }): void {
    const { queries } = this;
    queries.inTransaction(() => {
      queries.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", team, version, JSON.stringify(rest));
      if (!displaced) return;
      const values = [team, new Date().toISOString(), displaced.before, JSON.stringify(displaced.draft)];
      queries.run(
        "INSERT INTO earlierDrafts (team, setAsideAt, before, json) VALUES (?, ?, ?, ?)",
        ...values,
      );
      const [oldestKept] = this.earlier(team).slice(EARLIER_KEPT - 1);
      queries.run("DELETE FROM earlierDrafts WHERE team = ? AND id < ?", team, oldestKept?.id ?? 0);
    });
  }

  /** The newest first. */
  earlier(team: string): EarlierDraft[] {
    return this.queries.all(
      "SELECT id, setAsideAt, before FROM earlierDrafts WHERE team = ? ORDER BY id DESC",
      team,
    );
  }

  earlierDraft(team: string, id: number): Draft | undefined {
    const [row] = this.queries.all<{ json: string }>(
      "SELECT json FROM earlierDrafts WHERE team = ? AND id = ?",
      team,
      id,
    );
    return row && (JSON.parse(row.json) as Draft);
  }
}

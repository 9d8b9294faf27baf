import type { Queries } from "./database.js";

/** Code that the course gave out, which does not count; or an earlier year's, which is compared too. */
export const EARLIER_KINDS = ["base", "earlier"] as const;

/** A file that staff have given to the search for copying. */
export interface EarlierWork {
  id: number;
  name: string;
  kind: (typeof EARLIER_KINDS)[number];
  addedAt: string;
  bytes: number;
}

export class EarlierWorks {
  constructor(private readonly queries: Queries) {}

  all(): EarlierWork[] {
    return this.queries.all(
      "SELECT id, name, kind, addedAt, length(content) AS bytes FROM earlierWork ORDER BY id",
    );
  }

  content(id: number): Buffer | undefined {
    return this.queries.all<{ content: Buffer }>("SELECT content FROM earlierWork WHERE id = ?", id)[0]
      ?.content;
  }

  add(name: string, kind: EarlierWork["kind"], content: Buffer): number {
    const sql = "INSERT INTO earlierWork (name, kind, addedAt, content) VALUES (?, ?, ?, ?)";
    return this.queries.run(sql, name, kind, new Date().toISOString(), content);
  }

  remove(id: number): void {
    this.queries.run("DELETE FROM earlierWork WHERE id = ?", id);
  }
}

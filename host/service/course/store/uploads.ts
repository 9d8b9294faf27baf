import { at, sum } from "../../../base/lists.js";
import type { Findings, Upload, UploadedFile } from "../types.js";
import type { Queries } from "./database.js";

/** SQLite keeps these as 0 and 1. */
type Flag = "isLateAccepted" | "needsCheck" | "hasPractised" | "hasSoakFault";

type Changes = Partial<Omit<Upload, "id" | "team" | "kind" | "createdAt" | "uploadedBy">>;

/** Uploads with their files, as they came. Nothing here is ever deleted. */
export class Uploads {
  constructor(private readonly queries: Queries) {}

  add(
    upload: Pick<Upload, "team" | "kind" | "createdAt" | "uploadedBy">,
    files: readonly UploadedFile[],
  ): number {
    const bytes = sum(files.map(({ content }) => content.length));
    const sql =
      "INSERT INTO uploads (team, kind, createdAt, uploadedBy, bytes) VALUES (@team, @kind, @createdAt, @uploadedBy, @bytes)";
    const id = this.queries.run(sql, { ...upload, bytes });
    for (const { name, content } of files)
      this.queries.run("INSERT INTO files VALUES (?, ?, ?)", id, name, content);
    return id;
  }

  get(id: number): Upload | undefined {
    return this.select("id = ?", id)[0];
  }

  /** The newest first. */
  ofTeam(team: string): Upload[] {
    return this.select("team = ? ORDER BY id DESC", team);
  }

  toCheck(): Upload[] {
    return this.select("needsCheck ORDER BY id");
  }

  bytesOf(team: string): number {
    return at(
      this.queries.all<{ bytes: number }>("SELECT total(bytes) AS bytes FROM uploads WHERE team = ?", team),
      0,
    ).bytes;
  }

  update(id: number, changes: Changes): void {
    const assignments = Object.keys(changes).map((column) => `${column} = ?`);
    const values = Object.values(changes).map((value) =>
      typeof value === "boolean" ? Number(value) : value,
    );
    this.queries.run(`UPDATE uploads SET ${assignments.join(", ")} WHERE id = ?`, ...values, id);
  }

  files(id: number): UploadedFile[] {
    return this.queries.all("SELECT name, content FROM files WHERE uploadId = ? ORDER BY name", id);
  }

  findings(id: number): Findings {
    const [row] = this.queries.all<{ json: string }>("SELECT json FROM findings WHERE uploadId = ?", id);
    return JSON.parse(row?.json ?? "{}") as Findings;
  }

  saveFindings(id: number, findings: Findings): void {
    const sql =
      "INSERT INTO findings (uploadId, json) VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json";
    this.queries.run(sql, id, JSON.stringify(findings));
  }

  /** The modules of an accepted upload, unpacked and without the stray files. */
  sources(id: number): Record<string, string> | undefined {
    const [row] = this.queries.all<{ sources: string | null }>(
      "SELECT sources FROM findings WHERE uploadId = ?",
      id,
    );
    return row?.sources ? (JSON.parse(row.sources) as Record<string, string>) : undefined;
  }

  saveSources(id: number, sources: Record<string, string>): void {
    this.queries.run("UPDATE findings SET sources = ? WHERE uploadId = ?", JSON.stringify(sources), id);
  }

  private select(condition: string, ...values: unknown[]): Upload[] {
    return this.queries
      .all<Omit<Upload, Flag> & Record<Flag, number>>(`SELECT * FROM uploads WHERE ${condition}`, ...values)
      .map((row) => ({
        ...row,
        isLateAccepted: row.isLateAccepted > 0,
        needsCheck: row.needsCheck > 0,
        hasPractised: row.hasPractised > 0,
        hasSoakFault: row.hasSoakFault > 0,
      }));
  }
}

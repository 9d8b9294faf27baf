import type { NamedFile } from "../../../../validator/intake/submission.js";
import { at, sum } from "../../../base/lists.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Standing } from "../../../contest/tournament/standings.js";
import { fingerprintOf } from "../../../players/fingerprint.js";
import { bundleText, type Player, storedBundle } from "../../../players/player.js";
import type { Findings, Team, Upload } from "../types.js";
import type { Queries } from "./database.js";

/** SQLite keeps these as 0 and 1. */
type Flag = "isLateAccepted" | "needsVerdict" | "hasPractised" | "hasSoakFault";

type Changes = Partial<Omit<Upload, "id" | "team" | "kind" | "createdAt" | "uploadedBy" | "sentBy">>;

/** Uploads, with their files as they came and the player that each became. No file is ever deleted. */
export class Uploads {
  /** Staff pages ask for every team's uploads every few seconds. */
  private readonly cacheByTeam = new Map<string, Upload[]>();

  constructor(private readonly queries: Queries) {}

  add(
    upload: Pick<Upload, "team" | "kind" | "createdAt" | "uploadedBy" | "sentBy">,
    files: readonly NamedFile[],
  ): number {
    const bytes = sum(files.map(({ content }) => content.length));
    const sql =
      "INSERT INTO uploads (team, kind, createdAt, uploadedBy, sentBy, bytes) VALUES (@team, @kind, @createdAt, @uploadedBy, @sentBy, @bytes)";
    this.cacheByTeam.delete(upload.team);
    const id = this.queries.run(sql, { ...upload, bytes });
    for (const { name, content } of files)
      this.queries.run("INSERT INTO files VALUES (?, ?, ?)", id, name, content);
    return id;
  }

  get(id: number): Upload | undefined {
    return this.select("id = ?", id)[0];
  }

  /** The newest first. */
  ofTeam({ name }: Team): readonly Upload[] {
    const uploads = this.cacheByTeam.get(name) ?? this.select("team = ? ORDER BY id DESC", name);
    this.cacheByTeam.set(name, uploads);
    return uploads;
  }

  /** For a transaction that was rolled back. */
  clearCache(): void {
    this.cacheByTeam.clear();
  }

  awaitingVerdict(): Upload[] {
    return this.select("needsVerdict ORDER BY id");
  }

  /** Those that the server gave up on. */
  withProblem(): Upload[] {
    return this.select("problem IS NOT NULL AND NOT needsVerdict");
  }

  /** Those that were accepted before bundles were stored. The newest first. */
  withoutPlayer(): Upload[] {
    return this.select(
      "status IN ('qualified', 'failed') AND bundleHash IS NULL AND problem IS NULL ORDER BY id DESC",
    );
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
    const sql = `UPDATE uploads SET ${assignments.join(", ")} WHERE id = ? RETURNING team`;
    for (const { team } of this.queries.all<Upload>(sql, ...values, id)) this.cacheByTeam.delete(team);
  }

  /** Undefined if it is rejected, or not compiled yet. */
  player({ id, team, bundleHash, sourceHash }: Upload): Player | undefined {
    if (bundleHash === null || sourceHash === null) return undefined;
    const [row] = this.queries.all<{ json: string }>("SELECT json FROM bundles WHERE hash = ?", bundleHash);
    const bundle = storedBundle(row?.json ?? "", bundleHash);
    if (!bundle) throw new UsageError(`The stored player of upload ${id}, by ${team}, is damaged.`);
    return { team, bundle, bundleHash, sourceHash };
  }

  savePlayer(id: number, player: Player): void {
    const { bundle, bundleHash, sourceHash } = player;
    this.queries.run("INSERT OR IGNORE INTO bundles VALUES (?, ?)", bundleHash, bundleText(bundle));
    this.update(id, { bundleHash, sourceHash, fingerprint: fingerprintOf(player) });
  }

  files(id: number): NamedFile[] {
    return this.queries.all("SELECT name, content FROM files WHERE uploadId = ? ORDER BY name", id);
  }

  findings(id: number): Findings {
    const [row] = this.queries.all<{ json: string }>("SELECT json FROM findings WHERE uploadId = ?", id);
    return JSON.parse(row?.json ?? "{}") as Findings;
  }

  /** Of those that have practised under this version of the settings. The oldest first. */
  practiceOf({ name }: Team, settingsVersion: number): { id: number; practice: Standing[] }[] {
    const sql = `SELECT id, json -> 'practice' AS practice FROM uploads JOIN findings ON id = uploadId
                 WHERE team = ? AND settingsVersion = ? AND status = 'qualified' AND practice IS NOT NULL ORDER BY id`;
    return this.queries
      .all<{ id: number; practice: string }>(sql, name, settingsVersion)
      .map(({ id, practice }) => ({ id, practice: JSON.parse(practice) as Standing[] }));
  }

  saveFindings(id: number, findings: Findings): void {
    const sql =
      "INSERT INTO findings (uploadId, json) VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json";
    this.queries.run(sql, id, JSON.stringify(findings));
  }

  /** The modules of an upload that was accepted before bundles were stored. A bundle holds its own. */
  sourcesFromFormat1(id: number): Record<string, string> | undefined {
    const [row] = this.queries.all<{ sources: string | null }>(
      "SELECT sources FROM findings WHERE uploadId = ?",
      id,
    );
    return row?.sources ? (JSON.parse(row.sources) as Record<string, string>) : undefined;
  }

  private select(condition: string, ...values: unknown[]): Upload[] {
    return this.queries
      .all<Omit<Upload, Flag> & Record<Flag, number>>(`SELECT * FROM uploads WHERE ${condition}`, ...values)
      .map((row) => ({
        ...row,
        isLateAccepted: row.isLateAccepted > 0,
        needsVerdict: row.needsVerdict > 0,
        hasPractised: row.hasPractised > 0,
        hasSoakFault: row.hasSoakFault > 0,
      }));
  }
}

import type { Standing } from "../../../contest/tournament/standings.js";
import type { Player } from "../../../players/player.js";
import type { Queries } from "./database.js";

/** A house player that the staff have uploaded. No route gives its source to a team. */
export interface StaffPlayer {
  /** With "house:". */
  name: string;
  addedAt: string;
  /** Whether teams may play against it in the workbench, and see its practice score. */
  isForPractice: boolean;
  /** Absent until it has one. */
  verdict?: { settingsVersion: number; reason: string | null; practice?: Standing | undefined };
}

export class HousePlayers {
  constructor(private readonly queries: Queries) {}

  all(): StaffPlayer[] {
    return this.queries
      .all<{ json: string }>("SELECT json FROM housePlayers ORDER BY name")
      .map(({ json }) => JSON.parse(json) as StaffPlayer);
  }

  player(name: string): Player | undefined {
    const [row] = this.queries.all<{ player: string }>(
      "SELECT player FROM housePlayers WHERE name = ?",
      name,
    );
    return row && (JSON.parse(row.player) as Player);
  }

  add(record: StaffPlayer, player: Player): void {
    const sql = "INSERT OR REPLACE INTO housePlayers VALUES (?, ?, ?)";
    this.queries.run(sql, record.name, JSON.stringify(record), JSON.stringify(player));
  }

  /** Does nothing if the player has been replaced or removed meanwhile. */
  saveVerdict({ name, addedAt }: StaffPlayer, verdict: StaffPlayer["verdict"]): void {
    const sql =
      "UPDATE housePlayers SET json = json_set(json, '$.verdict', json(?)) WHERE name = ? AND json ->> 'addedAt' = ?";
    this.queries.run(sql, JSON.stringify(verdict), name, addedAt);
  }

  remove(name: string): void {
    this.queries.run("DELETE FROM housePlayers WHERE name = ?", name);
  }
}

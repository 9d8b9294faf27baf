import { randomBytes } from "node:crypto";
import { sha256 } from "../../../base/hash.js";
import type { Actor, Team } from "../types.js";
import type { Queries } from "./database.js";

/** 192 random bits, so a plain hash is as good as a slow one. */
export const newToken = (): string => randomBytes(24).toString("base64url");

/** Teams and staff. Only the hashes of their tokens are kept. */
export class People {
  constructor(private readonly queries: Queries) {}

  whoHas(token: string): Actor | undefined {
    const sql = `SELECT 'staff' AS role, name FROM staff WHERE tokenHash = @hash
                 UNION ALL SELECT 'team', name FROM teams WHERE tokenHash = @hash AND isOnRoster`;
    return this.queries.all<Actor>(sql, { hash: sha256(token) })[0];
  }

  staff(): string[] {
    return this.queries.all<{ name: string }>("SELECT name FROM staff ORDER BY name").map(({ name }) => name);
  }

  setStaffToken(name: string, token: string): void {
    this.queries.run("INSERT OR REPLACE INTO staff VALUES (?, ?)", name, sha256(token));
  }

  removeStaff(name: string): void {
    this.queries.run("DELETE FROM staff WHERE name = ?", name);
  }

  teams(): Team[] {
    return this.queries.all("SELECT name, extension, pinnedId FROM teams WHERE isOnRoster ORDER BY name");
  }

  team(name: string): Team | undefined {
    return this.queries.all<Team>(
      "SELECT name, extension, pinnedId FROM teams WHERE isOnRoster AND name = ?",
      name,
    )[0];
  }

  /** A team that leaves the roster keeps its uploads and its link, for the day it returns. New teams get a token. */
  enrol(names: readonly string[]): { team: string; token?: string }[] {
    this.queries.run("UPDATE teams SET isOnRoster = 0");
    return names.map((name) => {
      const [known] = this.queries.all<Team>(
        "UPDATE teams SET isOnRoster = 1 WHERE name = ? RETURNING name",
        name,
      );
      if (known) return { team: known.name };
      const token = newToken();
      this.queries.run("INSERT INTO teams (name, tokenHash) VALUES (?, ?)", name, sha256(token));
      return { team: name, token };
    });
  }

  renewToken(team: string): string {
    const token = newToken();
    this.queries.run("UPDATE teams SET tokenHash = ? WHERE name = ?", sha256(token), team);
    return token;
  }

  saveTeam(team: Team): void {
    this.queries.run(
      "UPDATE teams SET extension = @extension, pinnedId = @pinnedId WHERE name = @name",
      team,
    );
  }
}

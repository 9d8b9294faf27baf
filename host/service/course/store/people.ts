import { randomBytes } from "node:crypto";
import { foldName, sameName } from "../../../../validator/intake/names.js";
import { sha256 } from "../../../base/hash.js";
import type { StaffRole } from "../roles.js";
import type { Actor, Team } from "../types.js";
import type { Queries } from "./database.js";

/** 192 random bits, so a plain hash is as good as a slow one. */
export const newToken = (): string => randomBytes(24).toString("base64url");

export interface StaffMember {
  name: string;
  role: StaffRole;
}

/** Teams and staff. Only the hashes of their tokens are kept. */
export class People {
  constructor(private readonly queries: Queries) {}

  whoHas(token: string): Actor | undefined {
    const find = (sql: string): Actor | undefined => this.queries.all<Actor>(sql, sha256(token))[0];
    return (
      find("SELECT 'team' AS role, name FROM teams WHERE tokenHash = ? AND isOnRoster") ??
      find(
        "SELECT 'team' AS role, team AS name, label AS student FROM studentLinks WHERE tokenHash = ? AND isOnRoster",
      ) ??
      find("SELECT 'staff' AS role, name, role AS staffRole FROM staff WHERE tokenHash = ?")
    );
  }

  staff(): StaffMember[] {
    return this.queries.all("SELECT name, role FROM staff ORDER BY name");
  }

  staffMember(name: string): StaffMember | undefined {
    const staff = this.staff();
    return (
      staff.find((member) => member.name === name) ?? staff.find((member) => sameName(member.name, name))
    );
  }

  saveStaff({ name, role }: StaffMember, token: string): void {
    this.queries.run("INSERT OR REPLACE INTO staff VALUES (?, ?, ?)", name, sha256(token), role);
  }

  setRole({ name, role }: StaffMember): void {
    this.queries.run("UPDATE staff SET role = ? WHERE name = ?", role, name);
  }

  removeStaff(name: string): void {
    this.queries.run("DELETE FROM staff WHERE name = ?", name);
  }

  teams(): Team[] {
    return this.queries.all("SELECT name, extension, pinnedId FROM teams WHERE isOnRoster ORDER BY name");
  }

  /** SQLite knows the cases of ASCII alone. */
  team(name: string): Team | undefined {
    const sql = "SELECT name, extension, pinnedId FROM teams WHERE isOnRoster AND name = ?";
    return this.queries.all<Team>(sql, name)[0] ?? this.teams().find((team) => sameName(team.name, name));
  }

  /** A team that leaves the roster keeps its uploads and its link, for the day it returns. New teams get a token. */
  enrol(names: readonly string[]): { team: string; token?: string }[] {
    const stored = this.queries.all<Team>("SELECT name FROM teams ORDER BY isOnRoster");
    const spellings = new Map(stored.map(({ name }) => [foldName(name), name]));
    this.queries.run("UPDATE teams SET isOnRoster = 0");
    return names.map((name) => {
      const [known] = this.queries.all<Team>(
        "UPDATE teams SET isOnRoster = 1 WHERE name = ? RETURNING name",
        spellings.get(foldName(name)) ?? name,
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

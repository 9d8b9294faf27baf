import { sha256 } from "../../../base/hash.js";
import type { Queries } from "./database.js";
import { newToken } from "./people.js";

/** A student's place in one team or league. */
export interface Membership {
  team: string;
  /** The student's number. */
  student: number;
  label: string;
}

/** The links of single students. Only the hashes of their tokens are kept. */
export class StudentLinks {
  constructor(private readonly queries: Queries) {}

  /** With those of students who have left, which work again on the day that they return. */
  all(): Membership[] {
    return this.queries.all("SELECT team, student, label FROM studentLinks");
  }

  renew(membership: Membership): string {
    const token = newToken();
    const sql = "INSERT OR REPLACE INTO studentLinks VALUES (@team, @student, @label, @hash, 1)";
    this.queries.run(sql, { ...membership, hash: sha256(token) });
    return token;
  }

  removeAllOf(student: number): void {
    this.queries.run("DELETE FROM studentLinks WHERE student = ?", student);
  }

  /** Only these work from now on. */
  keepOnly(memberships: readonly Membership[]): void {
    this.queries.run("UPDATE studentLinks SET isOnRoster = 0");
    const sql =
      "UPDATE studentLinks SET isOnRoster = 1, label = @label WHERE team = @team AND student = @student";
    for (const { team, student, label } of memberships) this.queries.run(sql, { team, student, label });
  }
}

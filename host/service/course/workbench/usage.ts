import { sum } from "../../../base/lists.js";

const HOUR_MS = 3_600_000;

/** How much of the cores' time each team has had in the last hour. */
export class Usage {
  private readonly byTeam = new Map<string, { at: number; ms: number }[]>();

  constructor(private readonly now = Date.now) {}

  add(team: string, ms: number): void {
    this.byTeam.set(team, [...this.recent(team), { at: this.now(), ms }]);
  }

  usedMs(team: string): number {
    return sum(this.recent(team).map(({ ms }) => ms));
  }

  /** How long it will be until the team has used less than `limitMs`. */
  waitMs(team: string, limitMs: number): number {
    let usedMs = this.usedMs(team);
    let freeAt = 0;
    for (const { at, ms } of this.recent(team)) {
      if (usedMs < limitMs) break;
      [usedMs, freeAt] = [usedMs - ms, at + HOUR_MS];
    }
    return Math.max(0, freeAt - this.now());
  }

  private recent(team: string): { at: number; ms: number }[] {
    return (this.byTeam.get(team) ?? []).filter(({ at }) => at > this.now() - HOUR_MS);
  }
}

import type { Standing } from "../../../contest/tournament/standings.js";
import type { Queries } from "./database.js";

/** Besides these, only the last round of each day is kept. */
const LATEST_KEPT = 6;

export interface LadderRound {
  endedAt: string;
  /** Of the uploads and the settings that it was played by. */
  fieldHash: string;
  deals: number;
  /** A house player has no upload. */
  standings: (Standing & { uploadId?: number | undefined })[];
}

export class LadderRounds {
  constructor(private readonly queries: Queries) {}

  /** The newest first. */
  latest(count: number): LadderRound[] {
    return this.queries
      .all<{ json: string }>("SELECT json FROM ladderRounds ORDER BY id DESC LIMIT ?", count)
      .map(({ json }) => JSON.parse(json) as LadderRound);
  }

  add(round: LadderRound): void {
    const id = this.queries.run("INSERT INTO ladderRounds (json) VALUES (?)", JSON.stringify(round));
    this.queries.run(
      `DELETE FROM ladderRounds
       WHERE id <= ? AND id NOT IN (SELECT max(id) FROM ladderRounds GROUP BY date(json ->> 'endedAt'))`,
      id - LATEST_KEPT,
    );
  }
}

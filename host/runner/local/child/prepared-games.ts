import { isDeepStrictEqual } from "node:util";
import { prepare, type PreparedGame } from "../../fixture.js";
import type { Conditions, Fixture } from "../../types.js";

/** Two of a tournament's largest blocks. */
const CAPACITY = 512;

/** A tournament plays each deal once for each team, so the last few are kept. No game changes its deal. */
export class PreparedGames {
  private readonly bySeed = new Map<string, PreparedGame>();
  private conditions: Conditions | undefined;

  get(conditions: Conditions, fixture: Fixture<unknown>): PreparedGame {
    if (fixture.deal !== undefined) return prepare(conditions, fixture);
    if (conditions !== this.conditions && !isDeepStrictEqual(conditions, this.conditions))
      this.bySeed.clear();
    this.conditions = conditions;

    const kept = this.bySeed.get(fixture.seed);
    if (kept?.seats === fixture.players.length) return kept;
    if (this.bySeed.size === CAPACITY) this.bySeed.clear();
    const prepared = prepare(conditions, fixture);
    this.bySeed.set(fixture.seed, prepared);
    return prepared;
  }
}

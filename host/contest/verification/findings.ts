/** One way in which a run folder differs from what its seed and its players give. Later releases may add kinds. */
export interface Difference {
  kind: "manifest" | "bundle" | "journal" | "move" | "result" | "standings";
  message: string;
  /** The game's number, as `replay` takes it. */
  game?: number;
  team?: string;
}

export interface Verification {
  verified: boolean;
  /** The games that were refereed again from their moves. */
  refereed: number;
  /** The games that the players played again. */
  played: number;
  /** Those that they did not: one with a `limit` fault, then or now, depends on the machine. */
  takenAsGiven: number;
  /** The first of them. */
  differences: Difference[];
  differenceCount: number;
  /** The finished ones, with the score that their games give, or null for a player that is disqualified. */
  regrades: { number: number; team: string; score: number | null }[];
}

const MAX_LISTED = 20;

export class Findings {
  refereed = 0;
  played = 0;
  takenAsGiven = 0;
  readonly regrades: Verification["regrades"] = [];
  private readonly listed = new Map<unknown, Difference>();
  private count = 0;

  get isEmpty(): boolean {
    return this.count === 0;
  }

  get isFull(): boolean {
    return this.listed.size >= MAX_LISTED;
  }

  /** A later finding about the same `subject` is taken to be the more exact, and replaces the earlier. */
  add(difference: Difference, subject: unknown = difference): void {
    const isKnown = this.listed.has(subject);
    if (!isKnown) this.count++;
    if (isKnown || !this.isFull) this.listed.set(subject, difference);
  }

  has(subject: unknown): boolean {
    return this.listed.has(subject);
  }

  result(): Verification {
    const { refereed, played, takenAsGiven, regrades, count } = this;
    const differences = [...this.listed.values()];
    return {
      verified: count === 0,
      refereed,
      played,
      takenAsGiven,
      differences,
      differenceCount: count,
      regrades,
    };
  }
}

/** While all of them have work waiting, each priority gets the cores' time in this proportion. So none starves. */
const WEIGHTS = {
  live: 64,
  upload: 16,
  tournament: 8,
  slowUpload: 4,
  experiment: 2,
  slowExperiment: 1,
  practice: 1,
  ladder: 1 / 4,
};

export type Priority = keyof typeof WEIGHTS;

/** A game cannot be paused. Once a turn has lasted this long, higher priorities do not wait for its core. */
const LONG_TURN_MS = 1000;
const RECHECK_MS = 100;

export interface Claimant {
  /** It may change at any time. */
  readonly priority: Priority;
  /** Withdraws its claims that are still waiting. */
  readonly signal: AbortSignal;
}

interface Claim {
  claimant: Claimant;
  needMb: number;
  grant(): void;
  withdraw(): void;
}

/** Gives out turns on the cores, by weighted fair queueing. */
export class Scheduler {
  private readonly waiting = new Set<Claim>();
  /** With the time at which each began. */
  private readonly running = new Map<Claim, number>();
  /** The time that each priority has had, divided by its weight. The lowest goes next. */
  private readonly usage = new Map<Priority, number>();
  private lastGrantedUsage = 0;
  private recheck: NodeJS.Timeout | undefined;

  constructor(
    private readonly cores: number,
    /** Whether processes may grow by so much. To make that true, it may end the idle ones of other claimants. */
    private readonly makeRoom: (mb: number, claimant: Claimant) => boolean,
  ) {}

  /** Does `work` once a core is free, and `needMb` of memory too. */
  async inTurn<Result>(claimant: Claimant, needMb: number, work: () => Promise<Result>): Promise<Result> {
    const claim = await this.waitForTurn(claimant, needMb);
    try {
      claimant.signal.throwIfAborted();
      return await work();
    } finally {
      const { priority } = claimant;
      const ms = performance.now() - (this.running.get(claim) ?? 0);
      this.usage.set(priority, this.usageOf(priority) + ms / WEIGHTS[priority]);
      this.running.delete(claim);
      this.grantSoon();
    }
  }

  private waitForTurn(claimant: Claimant, needMb: number): Promise<Claim> {
    return new Promise((resolve, reject) => {
      const withdraw = (): void => reject(claimant.signal.reason as Error);
      const claim: Claim = { claimant, needMb, grant: () => resolve(claim), withdraw };
      this.waiting.add(claim);
      this.grantSoon();
    });
  }

  /** Not at once, so that work whose turn has just ended can claim its next, and compete for the core. */
  private grantSoon(): void {
    setImmediate(() => this.grant());
  }

  private grant(): void {
    clearTimeout(this.recheck);
    for (const claim of this.waiting)
      if (claim.claimant.signal.aborted && this.waiting.delete(claim)) claim.withdraw();

    // Nothing overtakes a claim that lacks memory, or small claims would starve a large one.
    for (let claim = this.nextClaim(); claim && this.hasMemoryFor(claim); claim = this.nextClaim()) {
      this.lastGrantedUsage = this.usageOf(claim.claimant.priority);
      this.waiting.delete(claim);
      this.running.set(claim, performance.now());
      claim.grant();
    }
    if (this.waiting.size > 0) this.recheck = setTimeout(() => this.grant(), RECHECK_MS);
  }

  private nextClaim(): Claim | undefined {
    const ahead = (a: Priority, b: Priority): number =>
      this.usageOf(a) - this.usageOf(b) || WEIGHTS[b] - WEIGHTS[a];
    return [...this.waiting]
      .filter(({ claimant }) => this.hasCoreFor(claimant.priority))
      .sort((a, b) => ahead(a.claimant.priority, b.claimant.priority))[0];
  }

  /** A priority saves nothing up while it has no work: it starts level with the others. */
  private usageOf(priority: Priority): number {
    return Math.max(this.usage.get(priority) ?? 0, this.lastGrantedUsage);
  }

  private hasCoreFor(priority: Priority): boolean {
    const inTheWay = [...this.running].filter(
      ([{ claimant }, began]) =>
        WEIGHTS[claimant.priority] >= WEIGHTS[priority] || performance.now() - began < LONG_TURN_MS,
    );
    return inTheWay.length < this.cores;
  }

  /** However little memory there is, one turn at a time runs. */
  private hasMemoryFor({ needMb, claimant }: Claim): boolean {
    const promisedMb = [...this.running.keys()].reduce((mb, claim) => mb + claim.needMb, needMb);
    return this.makeRoom(promisedMb, claimant) || this.running.size === 0;
  }
}

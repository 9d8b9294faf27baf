import { HostError } from "../../sandbox/host-error.js";
import type { Limits } from "../../sandbox/types.js";
import { MAX_CHECK_MEMORY_MB } from "../../validator/limits.js";
import type { Validation } from "../../validator/types.js";
import type { ValidationRequest } from "../../validator/validator.js";
import { sum } from "../base/lists.js";
import { withCodeOnly } from "./fixture.js";
import { cacheMbFor, gameMbFor } from "./local/budgets.js";
import { SandboxedWorker } from "./local/sandboxed-worker.js";
import type { Pool, PooledValidator } from "./pool.js";
import type { Claimant, Priority } from "./scheduler.js";
import type { TurnTimer } from "./turn-timer.js";
import type { Conditions, Fixture, PlayedGame, Runner, Worker } from "./types.js";

/** After so long a worker ends its turn, between two games, so that more urgent work never has to abort any. */
const SLICE_MS = 250;

type Tool = Worker | PooledValidator;

/**
 * One job's part of the pool. Its processes serve no other job, so closing it ends them all.
 */
export class Share implements Runner, Claimant {
  private readonly closing = new AbortController();
  readonly signal: AbortSignal = this.closing.signal;
  private readonly tools = new Set<Tool>();
  private readonly idleWorkers: Worker[] = [];
  private readonly idleValidators: PooledValidator[] = [];

  constructor(
    private readonly pool: Pool,
    public priority: Priority,
    private readonly timer?: TurnTimer,
  ) {}

  get width(): number {
    return this.pool.cores;
  }

  get residentMb(): number {
    return sum([...this.tools].map(({ residentMb }) => residentMb));
  }

  async *play(conditions: Conditions, fixtures: readonly Fixture[]): AsyncGenerator<PlayedGame> {
    for (let done = 0; done < fixtures.length;) {
      const played = await this.withWorker(conditions.limits, (worker) =>
        worker.playSome(conditions, fixtures.slice(done).map(withCodeOnly), SLICE_MS),
      );
      done += played.length;
      yield* played;
    }
  }

  playIfFaultless(conditions: Conditions, fixtures: readonly Fixture[]): Promise<PlayedGame[] | undefined> {
    return this.withWorker(conditions.limits, (worker) =>
      worker.playIfFaultless(conditions, fixtures.map(withCodeOnly)),
    );
  }

  /** The turn is this share's, and the validator is `keeper`'s. */
  validate(request: ValidationRequest, keeper: Share = this): Promise<Validation> {
    return this.inTurn(MAX_CHECK_MEMORY_MB, () =>
      keeper.borrow(keeper.idleValidators, this.pool.makeValidator, (validator) =>
        validator.validate(request),
      ),
    );
  }

  /** For games with people or remote players. Its seats keep their processes between moves, and each move takes a turn. */
  seatWorker(limits: Limits): SandboxedWorker {
    const { log } = this.pool;
    return this.own(
      new SandboxedWorker({
        log,
        cacheMb: cacheMbFor(this.pool),
        inTurn: (work) => this.inTurn(gameMbFor(limits), work),
      }),
    );
  }

  /** False if there is none. */
  endIdleProcess(): boolean {
    const tool = this.idleValidators.shift() ?? this.idleWorkers.shift();
    void tool?.close().then(() => this.tools.delete(tool));
    return tool !== undefined;
  }

  async close(reason: unknown = new HostError("The work was stopped.")): Promise<void> {
    this.closing.abort(reason);
    await Promise.all([...this.tools].map((tool) => tool.close()));
  }

  private withWorker<Result>(limits: Limits, work: (worker: Worker) => Promise<Result>): Promise<Result> {
    return this.inTurn(gameMbFor(limits), () => this.borrow(this.idleWorkers, this.pool.makeWorker, work));
  }

  private inTurn<Result>(worstCaseMb: number, work: () => Promise<Result>): Promise<Result> {
    // On a machine that is too small for the worst case, turns run one at a time, and keep their processes.
    return this.pool.scheduler.inTurn(
      this,
      Math.min(worstCaseMb, this.pool.memoryMb / 2),
      () => this.timer?.time(work) ?? work(),
    );
  }

  private async borrow<Kind extends Tool, Result>(
    idle: Kind[],
    make: () => Kind,
    work: (tool: Kind) => Promise<Result>,
  ): Promise<Result> {
    const tool = idle.pop() ?? this.own(make());
    try {
      return await work(tool);
    } finally {
      idle.push(tool);
    }
  }

  private own<Kind extends Tool>(tool: Kind): Kind {
    this.signal.throwIfAborted();
    this.tools.add(tool);
    return tool;
  }
}

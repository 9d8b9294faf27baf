import { isReproducible, scriptFor } from "../../../sandbox/clocks.js";
import type { Call, Failure } from "../../../sandbox/types.js";
import type { AsyncSeat, Fault, Reply, Request } from "../../engine/types.js";
import { tracingLimits } from "./budgets.js";
import { explainFailure, locateAnswer, locateLimit } from "./explain.js";
import { addToLog, callsOf, emptyLog } from "../fixture.js";
import type { Processes } from "./processes.js";
import { type InstancePlan, InstanceProxy } from "./instance-proxy.js";
import type { Player } from "../../players/player.js";
import type { SeatLog } from "../types.js";
import type { WorkerProcess } from "./worker-process.js";

/** A sandboxed player in one game that is refereed outside its process. */
export class ProgramSeat implements AsyncSeat {
  readonly log: SeatLog;
  private readonly instance: InstanceProxy;
  private readonly deliveries: (readonly Call[])[] = [];
  private answer: unknown;
  private failure: Failure | undefined;

  constructor(
    private readonly processes: Processes,
    use: WorkerProcess["use"],
    private readonly player: Player,
    plan: Omit<InstancePlan, "code">,
  ) {
    this.log = emptyLog(plan.setup);
    const process = use === "solitary" ? processes.takeSolitary(player) : processes.shared();
    this.instance = new InstanceProxy(process, {
      ...plan,
      code: scriptFor(player.bundle, plan.limits.clock).code,
    });
  }

  respond(request: Request): Promise<Reply> {
    return this.deliver(callsOf(request));
  }

  async deliver(calls: readonly Call[]): Promise<Reply> {
    this.deliveries.push(calls);
    const delivery = await this.instance.deliver(calls);
    addToLog(this.log, delivery);
    this.answer = delivery.answer;
    this.failure = delivery.failure;
    if (delivery.failure) return { fault: this.explain(delivery.failure, calls) };
    return { answer: delivery.answer };
  }

  /** The seat's fault, with the place where it gave its last answer, or passed a limit. */
  async located(fault: Fault): Promise<Fault> {
    const { player, deliveries, failure } = this;
    if (!failure) return this.withAnswerLocated(fault);
    if (!this.hasHitMachineLimit || failure.during !== undefined) return fault;
    const process = this.processes.takeSolitary(player);
    try {
      const { place, log } = await locateLimit(new InstanceProxy(process, this.instance.plan), deliveries);
      // The killed process took its last lines with it.
      if (log.console.length > this.log.console.length) this.log.console = log.console;
      const explained = this.explain({ ...failure, ...place }, deliveries.at(-1) ?? []);
      return { ...explained, table: fault.table };
    } finally {
      await process.kill();
    }
  }

  async release(): Promise<void> {
    const { process, plan } = this.instance;
    // What it took may stay with the process, and count against its next game.
    if (this.hasHitMachineLimit) await process.kill();
    await process.closeSeats(plan.limits);
    if (process.use === "solitary") this.processes.returnSolitary(this.player, process);
  }

  private async withAnswerLocated(fault: Fault): Promise<Fault> {
    const { player, deliveries, answer } = this;
    const { plan } = this.instance;
    const process = this.processes.takeSolitary(player);
    const limits = tracingLimits(plan.limits, this.log.cpuMs);
    const tracing = new InstanceProxy(process, {
      ...plan,
      limits,
      setup: { ...plan.setup, tracesAnswers: true },
    });
    try {
      const place = await locateAnswer(tracing, { deliveries, answer }, player.bundle, limits.clock);
      // It may have met a limit, and what it took would count against its next game.
      if (place.file === undefined) await process.kill();
      return { ...fault, ...place };
    } finally {
      await process.closeSeats(limits);
      this.processes.returnSolitary(player, process);
    }
  }

  private get hasHitMachineLimit(): boolean {
    return this.failure?.kind === "limit" && !isReproducible(this.failure, this.instance.plan.limits.clock);
  }

  private explain(failure: Failure, calls: readonly Call[]): Fault {
    return explainFailure(failure, calls, this.player.bundle, this.instance.plan.limits.clock);
  }
}

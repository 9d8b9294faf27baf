import { isReproducible, scriptFor } from "../../../sandbox/clocks.js";
import type { Call, Failure } from "../../../sandbox/types.js";
import type { AsyncSeat, Fault, Reply, Request } from "../../engine/types.js";
import { explainFailure, locateLimit } from "./explain.js";
import { addToLog, callsOf, emptyLog } from "../fixture.js";
import type { Processes } from "./processes.js";
import { type InstancePlan, InstanceProxy } from "./instance-proxy.js";
import type { Player } from "../../players/player.js";
import type { WorkerProcess } from "./worker-process.js";

/** A sandboxed player in one game that is refereed outside its process. */
export class ProgramSeat implements AsyncSeat {
  readonly log = emptyLog();
  private readonly instance: InstanceProxy;
  private readonly deliveries: (readonly Call[])[] = [];
  private failure: Failure | undefined;

  constructor(
    private readonly processes: Processes,
    use: WorkerProcess["use"],
    private readonly player: Player,
    plan: Omit<InstancePlan, "code">,
  ) {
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
    this.failure = delivery.failure;
    if (delivery.failure) return { fault: this.explain(delivery.failure, calls) };
    return { answer: delivery.answer };
  }

  /** The seat's fault, with the place where it passed a limit. */
  async located(fault: Fault): Promise<Fault> {
    const { player, deliveries, failure } = this;
    if (!failure || !this.hasHitMachineLimit || failure.during !== undefined) return fault;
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

  private get hasHitMachineLimit(): boolean {
    return this.failure?.kind === "limit" && !isReproducible(this.failure, this.instance.plan.limits.clock);
  }

  private explain(failure: Failure, calls: readonly Call[]): Fault {
    return explainFailure(failure, calls, this.player.bundle, this.instance.plan.limits.clock);
  }
}

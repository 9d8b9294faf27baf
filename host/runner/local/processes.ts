import { HostError } from "../../../sandbox/host-error.js";
import { IdleCache } from "../../../sandbox/idle-cache.js";
import { sum } from "../../base/lists.js";
import type { Player } from "../../players/player.js";
import { type InTurn, keyOf, WorkerProcess } from "./worker-process.js";

const IDLE_SOLITARY_PROCESSES = 2;

/** The processes of one worker: a shared one, and solitary ones for suspects. They start when needed. */
export class Processes {
  private readonly started = new Set<WorkerProcess>();
  private readonly idle = new IdleCache<WorkerProcess>(
    IDLE_SOLITARY_PROCESSES,
    (process) => void process.kill(),
  );
  private sharedProcess: WorkerProcess | undefined;
  private isClosed = false;

  constructor(private readonly inTurn: InTurn = (work) => work()) {}

  get residentMb(): number {
    return sum([...this.started].map(({ residentMb }) => residentMb));
  }

  shared(): WorkerProcess {
    return this.sharedProcess?.isAlive ? this.sharedProcess : (this.sharedProcess = this.start("shared"));
  }

  /** A process in which no other player has ever run. */
  takeSolitary(player: Player): WorkerProcess {
    const used = this.idle.take(keyOf(player));
    return used?.isAlive ? used : this.start("solitary");
  }

  returnSolitary(player: Player, process: WorkerProcess): void {
    if (process.isAlive) this.idle.put(keyOf(player), process);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.started].map((process) => process.kill()));
  }

  private start(use: WorkerProcess["use"]): WorkerProcess {
    if (this.isClosed) throw new HostError("The worker was closed.");
    for (const process of this.started) if (!process.isAlive) this.started.delete(process);
    const process = new WorkerProcess(use, this.inTurn);
    this.started.add(process);
    return process;
  }
}

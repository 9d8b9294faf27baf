// Real sandboxed workers that outlive their jobs. Tests seat the same few players, and a cold start costs most.
import { pino } from "pino";
import { HostError } from "../../sandbox/host-error.js";
import { SandboxedWorker } from "../../host/runner/local/sandboxed-worker.js";
import type { Worker } from "../../host/runner/types.js";

const idle: SandboxedWorker[] = [];

export function keptWorker(): Worker {
  const worker = idle.pop() ?? new SandboxedWorker({ log: pino({ level: "silent" }), cacheMb: 512 });
  let [isBusy, isClosed] = [false, false];

  async function playing<Result>(work: () => Promise<Result>) {
    if (isClosed) throw new HostError("The worker was closed.");
    isBusy = true;
    return work().finally(() => (isBusy = false));
  }

  return {
    get residentMb() {
      return worker.residentMb;
    },
    playSome: (...args) => playing(() => worker.playSome(...args)),
    playIfFaultless: (...args) => playing(() => worker.playIfFaultless(...args)),
    async close() {
      if (isClosed) return;
      isClosed = true;
      // Closing must still cut short what is being played.
      if (isBusy) await worker.close();
      else idle.push(worker);
    },
  };
}

export const closeKeptWorkers = () => Promise.all(idle.splice(0).map((worker) => worker.close()));

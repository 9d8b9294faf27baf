// The worker of every test above the runner. A game that this run has played before needs no process. For the others
// it borrows a real one, which outlives the job, since a cold start costs most.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { Processes } from "../../host/runner/local/processes.js";
import { SandboxedWorker } from "../../host/runner/local/sandboxed-worker.js";
import type { Conditions, Fixture, PlayedGame, Worker } from "../../host/runner/types.js";
import { HostError } from "../../sandbox/host-error.js";
import { keyOf, recall, remember } from "./memo.js";

const ANYONE = { team: "", bundleHash: "" };

/** Suspects take turns in a process, each in a new isolate. That a suspect has its own is confirm.test.ts's subject. */
class ReusedProcesses extends Processes {
  takeSolitary = () => super.takeSolitary(ANYONE);
  returnSolitary = (_player, process) => super.returnSolitary(ANYONE, process);
}

export const reusingWorker = () =>
  new SandboxedWorker({ log: pino({ level: "silent" }), cacheMb: 512 }, new ReusedProcesses());

const idle: SandboxedWorker[] = [];

const hasFault = ({ outcome }: PlayedGame) => outcome.faults.length > 0;

function gameKey(
  { game, rules, limits, keepConsole, isProfiled }: Conditions,
  { seed, deal, players }: Fixture,
) {
  const seated = players.map((player) => player && [player.bundleHash, player.mode ?? "fresh"]);
  return keyOf(game.hash, rules, limits, keepConsole, isProfiled, seed, deal, seated);
}

export function testWorker(): Worker {
  let busy: { worker: SandboxedWorker; result: Promise<unknown> } | undefined;
  let isClosed = false;

  function requireOpen() {
    if (isClosed) throw new HostError("The worker was closed.");
  }

  async function withRealWorker<Result>(work: (worker: SandboxedWorker) => Promise<Result>) {
    const worker = idle.pop() ?? reusingWorker();
    const result = work(worker);
    busy = { worker, result };
    try {
      const done = await result;
      requireOpen();
      return done;
    } finally {
      // It is unset if closing has ended the process.
      if (busy) idle.push(worker);
      busy = undefined;
    }
  }

  /** As many of the first games as are known, up to one with a fault. */
  async function recalled(conditions: Conditions, fixtures: readonly Fixture[]) {
    await nextTurn();
    requireOpen();
    const games: PlayedGame[] = [];
    for (const fixture of fixtures) {
      const game = recall(gameKey(conditions, fixture));
      if (game) games.push(game);
      if (!game || hasFault(game)) break;
    }
    return games;
  }

  const remembered = (conditions: Conditions, fixtures: readonly Fixture[], games?: PlayedGame[]) =>
    games?.map((game, index) => remember(gameKey(conditions, fixtures[index]), game));

  return {
    residentMb: 0,
    async playSome(conditions, fixtures, sliceMs) {
      const known = await recalled(conditions, fixtures);
      if (known.length > 0) return known;
      return remembered(
        conditions,
        fixtures,
        await withRealWorker((worker) => worker.playSome(conditions, fixtures, sliceMs)),
      );
    },
    async playIfFaultless(conditions, fixtures) {
      const known = await recalled(conditions, fixtures);
      if (known.some(hasFault)) return undefined;
      if (known.length === fixtures.length) return known;
      return remembered(
        conditions,
        fixtures,
        await withRealWorker((worker) => worker.playIfFaultless(conditions, fixtures)),
      );
    },
    async close() {
      isClosed = true;
      // A turn that ends soon leaves a process for the next test. Any other is cut short.
      await Promise.race([busy?.result.catch(() => undefined), sleep(500, undefined, { ref: false })]);
      const stuck = busy?.worker;
      busy = undefined;
      await stuck?.close();
    },
  };
}

/** For the tests that count the processes. */
export const closeIdleWorkers = () => Promise.all(idle.splice(0).map((worker) => worker.close()));

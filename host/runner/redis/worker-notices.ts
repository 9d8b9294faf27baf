import { plural } from "../../base/show.js";
import { addressOf } from "./connection.js";
import { RELEASE } from "./messages.js";
import type { Heartbeat } from "./presence.js";

/** Who is playing a run, for whoever started it. `isWaiting` if nobody is. */
export function describeWorkers(
  url: string,
  workers: readonly Heartbeat[],
): { text: string; isWaiting: boolean } {
  const fit = workers.filter(({ release }) => release === RELEASE).length;
  const refusals = workers
    .filter(({ release }) => release !== RELEASE)
    .map(
      ({ id, release }) => `Worker ${id} refuses this run: it has ${release}, and the run has ${RELEASE}.`,
    );
  const address = addressOf(url);
  const summary =
    fit === 0
      ? `No worker is connected to the queue at ${address}, so the run waits. Start one with: cardroom worker --queue <its URL>`
      : `Playing on ${plural(fit, "worker")}, through the queue at ${address}.`;
  return { text: [...refusals.sort(), summary].join(" "), isWaiting: fit === 0 };
}

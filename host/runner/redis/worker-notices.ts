import { plural } from "../../base/show.js";
import { RELEASE } from "./messages.js";
import type { Posting } from "./presence.js";
import { addressOf } from "./redis.js";

/** Tells whoever runs a tournament who is playing it, whenever that changes. */
export class WorkerNotices {
  private said: string | undefined;

  constructor(
    private readonly url: string,
    private readonly notice: (text: string) => void,
  ) {}

  update(workers: readonly Posting[]): void {
    const fit = workers.filter(({ release }) => release === RELEASE).length;
    const refusals = workers
      .filter(({ release }) => release !== RELEASE)
      .map(
        ({ id, release }) => ` Worker ${id} refuses this run: it has ${release}, and the run has ${RELEASE}.`,
      );
    const address = addressOf(this.url);
    const roll =
      fit === 0
        ? `No worker is connected to the queue at ${address}, so the run waits. Start one with: cardroom worker --queue <its URL>`
        : `Playing on ${plural(fit, "worker")}, through the queue at ${address}.`;
    const text = [...refusals.sort(), ` ${roll}`].join("").trim();
    if (text !== this.said) this.notice(text);
    this.said = text;
  }
}

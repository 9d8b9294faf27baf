import type { Logger } from "pino";

/** Where the news of long work goes. */
export interface Reporter {
  log: Logger;
  /** News for people. A later one on the same `topic` outdates it. */
  notice(text: string, topic?: string): void;
  /** Why the work is waiting, or undefined when it goes on again. */
  problem(text: string | undefined): void;
}

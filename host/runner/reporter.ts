import type { Logger } from "pino";

/** Where the news of long work goes. */
export interface Reporter {
  log: Logger;
  /** For people, once. */
  notice(text: string): void;
  /** Why the work is waiting, or undefined when it goes on again. */
  problem(text: string | undefined): void;
}

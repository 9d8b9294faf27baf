import type { Game } from "../engine/game.js";
import type { Pool } from "../runner/pool.js";
import type { Reporter } from "../runner/reporter.js";
import type { Priority } from "../runner/scheduler.js";
import type { TurnTimer } from "../runner/turn-timer.js";
import type { Progress } from "./progress.js";
import type { Settings } from "./settings/settings.js";

/** One thing that somebody asked for: its game and settings, where it runs, and where its news goes. */
export interface Job extends Reporter {
  game: Game;
  settings: Settings;
  pool: Pool;
  priority: Priority;
  /** Cancels the job. */
  signal?: AbortSignal | undefined;
  /** Adds up its time on the cores. */
  timer?: TurnTimer | undefined;
  progress(progress: Progress): void;
}

/** A job whose news nobody reads. */
export function backgroundJob(job: Omit<Job, keyof Reporter | "progress">): Job {
  const ignore = (): void => undefined;
  return { ...job, log: job.pool.log, progress: ignore, notice: ignore, problem: ignore };
}

import type { Logger } from "pino";
import { commandLine } from "../base/command-line.js";
import { show } from "../base/show.js";
import { UsageError } from "../base/usage-error.js";
import type { Job } from "../contest/job.js";
import { readSettingsFile } from "../contest/settings/settings-file.js";
import { parseSettings } from "../contest/settings/settings.js";
import { findGame, GAMES } from "../games/registry.js";
import { InProcessWorker } from "../runner/local/in-process-worker.js";
import { Pool } from "../runner/pool.js";
import type { CommonOptions, DebugOptions } from "./options.js";

export const MAX_WORKERS = 256;

/** A job that was asked for by paths and names, on the command line or through the package's functions. */
export interface CommandJob extends Job {
  /** How the user starts Cardroom, such as "npm start --". */
  program: string;
  /** A command line that a user can paste, with this job's game and settings. */
  command(...words: string[]): string;
}

/** What the command line supplies, and the package's functions do not. */
export interface Surroundings {
  log?: Logger;
  program?: string;
  /** For all processes together. */
  memoryMb?: number | undefined;
}

export function createJob(
  options: CommonOptions,
  { log, program = "cardroom", memoryMb }: Surroundings = {},
): CommandJob {
  const { game: name = GAMES[0].name, config = {}, workers } = options;
  const game = findGame(name);
  if (!game)
    throw new UsageError(
      `There is no game "${name}". There is: ${GAMES.map((known) => known.name).join(", ")}.`,
    );
  const flags = [
    ...(game === GAMES[0] ? [] : ["--game", game.name]),
    ...(typeof config === "string" ? ["--config", config] : []),
  ];
  const settings = typeof config === "string" ? readSettingsFile(game, config) : parseSettings(game, config);
  const cores = workers === undefined ? undefined : requireCount("workers", workers, MAX_WORKERS);
  const pool = new Pool({ cores, memoryMb, log });
  return {
    game,
    settings,
    pool,
    priority: "tournament",
    log: pool.log,
    progress: (progress) => options.onProgress?.(progress),
    notice: (text) => options.onNotice?.(text),
    // Each problem is a notice too.
    problem: () => undefined,
    program,
    command: (...words) => commandLine(program, [...words, ...flags]),
  };
}

/** With `sandbox: false`, the job's games are played in this process, with no limits. */
export function forDebugging(job: Job, { sandbox = true }: DebugOptions): Job {
  if (sandbox) return job;
  const pool = new Pool({ cores: 1, makeWorker: () => new InProcessWorker() });
  return { ...job, pool, settings: { ...job.settings, qualificationMs: null } };
}

export function requireCount(name: string, value: unknown, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new UsageError(`${name} must be a whole number from 1 to ${max}, but is ${show(value)}.`);
}

import { dirname, resolve } from "node:path";
import type { Logger } from "pino";
import { commandLine } from "../base/command-line.js";
import { show } from "../base/show.js";
import { UsageError } from "../base/usage-error.js";
import type { Job } from "../contest/job.js";
import { readJsonFile, settingsFromFile } from "../contest/settings/settings-file.js";
import { gameNamedIn, parseSettings } from "../contest/settings/settings.js";
import type { Game } from "../engine/game.js";
import { openGame } from "../games/game-folder.js";
import { DEFAULT_GAME, isBuiltIn } from "../games/registry.js";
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
  /** It takes the place of any that the options name. */
  game?: Game | undefined;
}

export async function createJob(options: CommonOptions, around: Surroundings = {}): Promise<CommandJob> {
  const { log, program = "cardroom", memoryMb } = around;
  const { config = {}, workers } = options;
  const cores = workers === undefined ? undefined : requireCount("workers", workers, MAX_WORKERS);
  const isFile = typeof config === "string";
  const input = isFile ? readJsonFile(config) : config;
  const usual = gameOfSettings(input, isFile ? dirname(config) : ".");
  const { game: asked = usual } = options;
  const game = around.game ?? (await openGame(asked));
  const flags = [...(asked === usual ? [] : ["--game", asked]), ...(isFile ? ["--config", config] : [])];
  const settings = isFile ? settingsFromFile(game, input, config) : parseSettings(game, input);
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

function gameOfSettings(input: unknown, folder: string): string {
  const named = gameNamedIn(input) ?? DEFAULT_GAME;
  return isBuiltIn(named) ? named : resolve(folder, named);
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

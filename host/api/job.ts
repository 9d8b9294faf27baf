import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { type Logger, pino } from "pino";
import type { Game } from "../engine/game.js";
import { findGame, GAMES } from "../games/registry.js";
import { show } from "../base/show.js";
import { readSettingsFile } from "../contest/settings/settings-file.js";
import { parseSettings, type Settings } from "../contest/settings/settings.js";
import { UsageError } from "../base/usage-error.js";
import type { CommonOptions, Progress } from "./options.js";

export const MAX_WORKERS = 256;

/** What every job works with: its game, its settings, and where its news goes. */
export interface Job {
  game: Game;
  settings: Settings;
  workers: number;
  log: Logger;
  /** Cancels the job. */
  signal?: AbortSignal | undefined;
  progress(progress: Progress): void;
  notice(text: string): void;
  /** A command line that a user can paste, with this job's game and settings. */
  command(...words: string[]): string;
}

/** What the command line and the service supply, and the API does not. */
export interface Surroundings {
  log?: Logger;
  signal?: AbortSignal;
  /** How the user starts Cardroom, such as "npx cardroom". */
  program?: string;
}

export function createJob(
  options: CommonOptions,
  { log, signal, program = "cardroom" }: Surroundings = {},
): Job {
  const { game: name = GAMES[0].name, config = {}, workers = availableParallelism() } = options;
  const game = findGame(name);
  if (!game)
    throw new UsageError(
      `There is no game "${name}". There is: ${GAMES.map((known) => known.name).join(", ")}.`,
    );
  const flags = [
    ...(game === GAMES[0] ? [] : ["--game", game.name]),
    ...(typeof config === "string" ? ["--config", config] : []),
  ];
  return {
    game,
    settings: typeof config === "string" ? readSettingsFile(game, config) : parseSettings(game, config),
    workers: requireCount("workers", workers, MAX_WORKERS),
    log: log ?? pino({ level: "silent" }),
    signal,
    progress: (progress) => options.onProgress?.(progress),
    notice: (text) => options.onNotice?.(text),
    command: (...words) => commandLine(program, [...words, ...flags]),
  };
}

export function commandLine(program: string, words: readonly string[]): string {
  const quoted = words.map((word) =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
  );
  return [program, ...quoted].join(" ");
}

export function requireCount(name: string, value: unknown, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new UsageError(`${name} must be a whole number from 1 to ${max}, but is ${show(value)}.`);
}

/** 128 bits, which nobody can guess in order to learn the deals. */
export const secretSeed = (): string => randomBytes(16).toString("hex");

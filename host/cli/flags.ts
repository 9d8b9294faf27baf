import { InvalidArgumentError, Option } from "commander";
import { BUILT_IN, DEFAULT_GAME } from "../games/registry.js";

export const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;

export interface OutputFlags {
  json?: boolean;
  logLevel?: (typeof LOG_LEVELS)[number];
}

export function count(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1)
    throw new InvalidArgumentError("It must be a whole number from 1, in digits alone.");
  return Number(text);
}

export function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

export function share(text: string): number {
  if (!/^(0?\.\d+|\d+(\.\d+)?(e-\d+)?)$/.test(text))
    throw new InvalidArgumentError("It must be a number such as 0.005.");
  return Number(text);
}

/** An empty value is most likely a shell variable that was never set. */
export function nonEmpty(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

export const gameFlag = (): Option =>
  new Option(
    "--game <name-or-folder>",
    `${BUILT_IN.join(", ")}, or a game's folder (default: as in the settings, or ${DEFAULT_GAME})`,
  ).argParser(nonEmpty);

export const configFlag = (): Option =>
  new Option("--config <file>", "the course's settings, as JSON").argParser(nonEmpty);

export const teamFlag = (): Option =>
  new Option("--team <name>", "the main module's name, if the files leave that open");

export const seedFlag = (fallback: string): Option =>
  new Option("--seed <text>", `what all chance follows from (default: ${fallback})`).argParser(nonEmpty);

export const workersFlag = (): Option =>
  new Option("--workers <count>", "processes at work at once (default: one for each core)").argParser(count);

export const memoryFlag = (): Option =>
  new Option(
    "--memory <megabytes>",
    "for all processes together (default: the container's or the machine's)",
  ).argParser(count);

export const queueFlag = (description: string): Option => new Option("--queue <url>", description);

export const jsonFlag = (): Option => new Option("--json", "print one JSON value, for programs");

export const logLevelFlag = (): Option =>
  new Option("--log-level <level>", "how much to log on stderr, as JSON lines")
    .choices(LOG_LEVELS)
    .default("error");

export const noSandboxFlag = (): Option =>
  new Option("--no-sandbox", "run your own code in plain Node, with no limits, so that breakpoints work");

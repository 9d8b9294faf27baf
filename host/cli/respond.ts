import { join, relative } from "node:path";
import { destination, pino } from "pino";
import { createJob, type CommandJob } from "../api/job.js";
import type { CommonOptions } from "../api/options.js";
import { commandLine } from "../base/command-line.js";
import type { Game } from "../engine/game.js";
import { EXIT } from "./exit.js";
import type { OutputFlags } from "./flags.js";
import { ProgressDisplay } from "./progress.js";
import { toJson } from "./text.js";

const MAX_UNWRITTEN_LOG = 2 ** 20;

export interface Response {
  json: unknown;
  text(): string;
  /** A submission was rejected, failed or faulted, or a run differs from its record. */
  isAgainst?: boolean;
}

/** How the user started Cardroom, so that a printed command can be pasted. */
export function programName(): string {
  const [, script = ""] = process.argv;
  // A project's own install is not on the PATH. From another folder, npx would ask the registry for a stranger's package.
  const isInProject = script.includes(join("node_modules", ".bin")) || process.env.npm_command === "exec";
  return (
    process.env.CARDROOM_COMMAND ?? (isInProject ? commandLine("node", [relative(".", script)]) : "cardroom")
  );
}

/** Aborts at the first Ctrl-C or `kill`, with that signal's name as its reason. A second one ends the process. */
export function stopSignal(...others: NodeJS.Signals[]): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", ...others]) process.once(name, () => stop.abort(name));
  return stop.signal;
}

/**
 * For work that tidies up when it is stopped. If it then has no result, the process ends by the same signal, as a
 * shell's loop needs.
 */
export async function untilStopped<Result>(
  job: CommandJob,
  farewell: string,
  work: (job: CommandJob) => Promise<Result>,
  signal = stopSignal(),
): Promise<Result> {
  try {
    return await work({ ...job, signal });
  } catch (error) {
    if (signal.aborted) {
      job.notice(farewell);
      process.kill(process.pid, signal.reason as string);
    }
    throw error;
  }
}

type Flags = CommonOptions & OutputFlags & { memory?: number };

/** Does a command's work, with progress and logs on stderr and only its result on `output`. */
export function respond(
  flags: Flags,
  work: (job: CommandJob) => Response | Promise<Response>,
  output?: NodeJS.WriteStream,
): Promise<void> {
  return respondWithJobs(flags, async (jobFor) => work(await jobFor()), output);
}

/** The same for work that finds its game by itself. */
export async function respondWithJobs(
  flags: Flags,
  work: (jobFor: (game?: Game) => Promise<CommandJob>) => Promise<Response>,
  output: NodeJS.WriteStream = process.stdout,
): Promise<void> {
  const display = new ProgressDisplay();
  // A log that cannot be written, as on a full disk, is no reason to stop.
  const stderr = destination({ fd: 2, sync: true, maxLength: MAX_UNWRITTEN_LOG }).on(
    "error",
    () => undefined,
  );
  const log = pino({ level: flags.logLevel ?? "silent", base: null }, stderr);
  const jobFor = (game?: Game): Promise<CommandJob> =>
    createJob(
      {
        ...flags,
        onProgress: (progress) => display.update(progress),
        onNotice: (text) => display.notice(text),
      },
      { log, program: programName(), memoryMb: flags.memory, game },
    );
  let response: Response;
  try {
    response = await work(jobFor);
  } catch (error) {
    log.debug({ err: error }, "failed");
    throw error;
  } finally {
    display.clear();
  }
  output.write(`${flags.json ? toJson(response.json) : response.text()}\n`);
  process.exitCode = response.isAgainst ? EXIT.verdictAgainst : EXIT.success;
}

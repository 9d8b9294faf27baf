import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../sandbox/host-error.js";
import { HAS_PROCESS_GROUPS } from "../../../sandbox/process/reaper.js";
import { UsageError } from "../../base/usage-error.js";
import { JsonReader } from "./json-reader.js";
import { REPLY_LIMITS } from "./limits.js";
import { connect, LOOPBACK } from "./sockets.js";
import type { TestPair } from "./test-pairs.js";

/** How long a program that has said all that it should, and runs on, is watched for more. */
const SURPLUS_MS = 1000;
/** How long a program gets to end by itself, so that a crash can be told. */
const EXIT_MS = 200;
const MAX_SURPLUS_REPLIES = 5;
const KEPT_LOG_LENGTH = 2000;

export interface Program {
  command: readonly [string, ...string[]];
  /** Where it listens. Without one, it speaks on stdin and stdout. */
  port: number | undefined;
  /** For its start, and for each reply. */
  patienceMs: number;
  signal: AbortSignal | undefined;
}

export interface Hearing {
  replies: unknown[];
  /** What cut them short, as a sentence. */
  problem?: string;
  /** How it ended, if it failed by itself: "status 1", or a signal. */
  crash?: string;
  /** The end of what it printed besides. */
  log: string;
}

/** Starts a remote player's program, sends it one pair's input, collects its replies, and ends it. */
export async function hearProgram(program: Program, pair: TestPair): Promise<Hearing> {
  const child = await start(program.command);
  const closed = once(child, "close");
  const ended = new AbortController();
  let crash: string | undefined;
  const exited = once(child, "exit").then(([status, signal]) => {
    if (status === 0 || signal === "SIGKILL") return;
    crash = signal === null ? `status ${String(status)}` : String(signal);
    ended.abort();
  });
  const stop = (): void => killGroup(child);
  program.signal?.addEventListener("abort", stop);

  let log = "";
  for (const stream of program.port === undefined ? [child.stderr] : [child.stderr, child.stdout])
    stream.setEncoding("utf8").on("data", (text: string) => (log = (log + text).slice(-KEPT_LOG_LENGTH)));

  let heard: Omit<Hearing, "log">;
  try {
    if (program.port === undefined) heard = await exchange(child.stdout, child.stdin, program, pair);
    else {
      const socket = await connect({ host: LOOPBACK, port: program.port }, program.patienceMs, ended.signal);
      heard = await exchange(socket, socket, program, pair);
    }
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    heard = { replies: [], problem: error.message };
  } finally {
    program.signal?.removeEventListener("abort", stop);
    await Promise.race([exited, sleep(EXIT_MS)]);
    stop();
    // A process that left its group may hold the pipes open.
    await Promise.race([closed, sleep(SURPLUS_MS, undefined, { ref: false })]);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }
  return { ...heard, crash, log };
}

async function start([file, ...args]: Program["command"]): Promise<ChildProcessWithoutNullStreams> {
  // In a group of its own, so that a script's children end with it.
  const child = spawn(file, args, { detached: HAS_PROCESS_GROUPS });
  try {
    await once(child, "spawn");
    return child;
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UsageError(
      `${file} cannot be started: ${isMissing ? "there is no such program" : messageOf(error)}.`,
    );
  }
}

async function exchange(
  from: Readable,
  to: Writable,
  { patienceMs }: Program,
  { input, expected }: TestPair,
): Promise<Omit<Hearing, "log">> {
  const reader = new JsonReader(from, REPLY_LIMITS);
  // A strict player hangs up before it has read everything.
  to.on("error", () => undefined).end(input);
  const replies: unknown[] = [];
  try {
    while (replies.length < expected.length + MAX_SURPLUS_REPLIES) {
      const isDone = replies.length >= expected.length;
      const arrival = await reader.next(isDone && replies.length > 0 ? SURPLUS_MS : patienceMs);
      if ("value" in arrival) replies.push(arrival.value);
      else if (arrival.ending === "closed" || (arrival.ending === "silent" && isDone)) break;
      else return { replies, problem: `The program ${arrival.reason}.` };
    }
    return { replies };
  } finally {
    from.destroy();
  }
}

function killGroup(child: ChildProcessWithoutNullStreams): void {
  try {
    if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
  } catch {
    // It has ended already, or this system has no process groups.
    child.kill("SIGKILL");
  }
}

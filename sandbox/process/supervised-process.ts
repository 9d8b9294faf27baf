import { type ChildProcess, spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { HostError } from "../host-error.js";
import type { ChildMessage, ParentMessage } from "./child.js";
import { causeOfExit, type DeathCause, ProcessDeath } from "./death.js";
import { INFO_FD, type Launch } from "./launch.js";
import { MarkFile } from "./mark.js";
import { HAS_PROCESS_GROUPS, killGroup, killProcess, reapWithParent } from "./reaper.js";
import { type Budget, watch } from "./watchdog.js";

const STDERR_KEPT = 4000;

/** Answers what the child asks during a request. It must not reject. */
type AnswerQuery = (query: unknown) => Promise<unknown>;

interface Waiting {
  resolve(message: unknown): void;
  reject(error: Error): void;
}

/** A child process that answers one request at a time, and is killed when a request passes its budget. */
export class SupervisedProcess<Request extends object, Response> {
  private readonly child: ChildProcess;
  private readonly marks = new MarkFile();
  private readonly closed: Promise<void>;
  private readonly started: Promise<unknown>;
  private lastRequest: Promise<unknown> = Promise.resolve();
  private waiting: Waiting | undefined;
  private current: { budget: Budget; answerQuery: AnswerQuery | undefined } | undefined;
  private reportedMb = 0;
  private killedFor: DeathCause | undefined;
  private death: ProcessDeath | undefined;
  private wrappedPid: number | undefined;
  private stderr = "";

  constructor(launch: Launch) {
    this.child = spawn(launch.command, launch.args, {
      env: launch.env,
      // It also has no terminal then, into which it could type.
      detached: HAS_PROCESS_GROUPS,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc", this.marks.fd, launch.isWrapped ? "pipe" : "ignore"],
    });
    reapWithParent(this.child);
    this.child.stderr?.on("data", (chunk: Buffer) => this.note(chunk.toString()));
    this.child.on("error", (error) => this.note(error.message));
    this.child.on("message", (message) => this.receive(message as ChildMessage<Response>));
    this.closed = new Promise((resolve) => {
      this.child.once("close", (code, signal) => resolve(this.recordExit(code, signal)));
    });
    this.started = this.start(launch);
    // A failure to start is reported by the first request.
    this.started.catch(() => undefined);
  }

  get isAlive(): boolean {
    return !this.death && !this.killedFor;
  }

  /** As of its last response. */
  get residentMb(): number {
    return this.isAlive ? this.reportedMb : 0;
  }

  /** Rejects with `ProcessDeath` if the process ends meanwhile, and with `HostError` if its own code fails. */
  request(request: Request, budget: Budget, answerQuery?: AnswerQuery): Promise<Response> {
    const response = this.lastRequest.then(() => this.exchange(request, budget, answerQuery));
    this.lastRequest = response.catch(() => undefined);
    return response;
  }

  /** Resolves once the process is gone. */
  kill(cause: DeathCause = "outside"): Promise<void> {
    if (!this.isAlive) return this.closed;
    this.killedFor = cause;
    // Bubblewrap collects its child and then ends. Killed itself, it would leave a zombie for init.
    if (this.wrappedPid !== undefined) killProcess(this.wrappedPid);
    else killGroup(this.child);
    return this.closed;
  }

  private async start(launch: Launch): Promise<void> {
    try {
      const [, pid] = await Promise.all([this.nextMessage(), this.innerPid(launch)]);
      if (pid === undefined) return;
      if (launch.isWrapped) this.wrappedPid = pid;
      void watch(pid, {
        current: () => this.current && { budget: this.current.budget, step: this.marks.read().step },
        hasEnded: () => !this.isAlive,
        overrun: (cause) => void this.kill(cause),
      });
    } catch (error) {
      void this.kill();
      if (!(error instanceof ProcessDeath) || error.cause === "outside") throw error;
      throw new HostError(`A child process did not start. ${this.stderr.trim()}`);
    }
  }

  private async innerPid({ isWrapped }: Launch): Promise<number | undefined> {
    if (!isWrapped) return this.child.pid;
    const pipe = (this.child.stdio as unknown[])[INFO_FD] as Readable;
    // No report means that bubblewrap failed, which its exit explains better.
    const info = (await json(pipe).catch(() => ({}))) as { "child-pid"?: number };
    return info["child-pid"];
  }

  private async exchange(request: Request, budget: Budget, answerQuery?: AnswerQuery): Promise<Response> {
    await this.started;
    // It ended between requests, so not by anything in this one.
    if (!this.isAlive) throw new ProcessDeath("outside", { step: 0, place: [0, 0] }, "it had ended before");
    this.marks.reset();
    this.current = { budget, answerQuery };
    try {
      const response = this.nextMessage();
      this.send({ request });
      return (await response) as Response;
    } finally {
      this.current = undefined;
    }
  }

  private send(message: ParentMessage<Request>): void {
    // A failed send means that the process has just died, which "close" reports.
    this.child.send(message, () => undefined);
  }

  private nextMessage(): Promise<unknown> {
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  private receive(message: ChildMessage<Response>): void {
    // An answer that crosses the kill comes too late: the request ends with the process.
    if (this.killedFor) return;
    if ("response" in message) this.reportedMb = message.residentMb;
    if ("query" in message)
      void this.current?.answerQuery?.(message.query).then((reply) => this.send({ reply }));
    else if ("error" in message) this.waiting?.reject(new HostError(message.error));
    else this.waiting?.resolve("response" in message ? message.response : undefined);
  }

  private note(text: string): void {
    if (this.stderr.length < STDERR_KEPT) this.stderr += text.slice(0, STDERR_KEPT);
  }

  private recordExit(code: number | null, signal: string | null): void {
    const cause = this.killedFor ?? causeOfExit(code, signal, this.stderr);
    const detail = cause === "bug" ? this.stderr.trim() : "";
    this.death = new ProcessDeath(
      cause,
      this.marks.read(),
      detail || (signal ?? `exit status ${String(code)}`),
    );
    this.current = undefined;
    this.marks.close();
    this.waiting?.reject(this.death);
  }
}

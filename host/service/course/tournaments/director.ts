import { once } from "node:events";
import { join } from "node:path";
import { lockFolder } from "../../../base/lock.js";
import { makeFolder } from "../../../base/make-folder.js";
import { retryUntilDone } from "../../../base/retry.js";
import { secretSeed } from "../../../base/secret-seed.js";
import { UsageError } from "../../../base/usage-error.js";
import { finishRun } from "../../../contest/finish-run.js";
import type { Job } from "../../../contest/job.js";
import { beginRun } from "../../../contest/tournament/begin-run.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import { RunFolder } from "../../../contest/tournament/run/run-folder.js";
import type { Pool } from "../../../runner/pool.js";
import { RUNS_FOLDER } from "../backup.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import { type Actor, Refused } from "../types.js";
import { entriesOf, standingUploads, teamsAwaited } from "./field.js";
import { Underway, type UnderwayView } from "./underway.js";

export interface DirectorOptions {
  pool: Pool;
  /** The URL of a Redis server, if other machines are to play the games. */
  queue?: string | undefined;
}

interface Current {
  id: number;
  underway: Underway;
  stopping: AbortController;
  ended?: Promise<void>;
}

/** Runs the course's tournaments, one at a time, through any outage and any restart. */
export class Director {
  private current: Current | undefined;

  constructor(
    private readonly course: Course,
    private readonly options: DirectorOptions,
  ) {}

  /** Whether a tournament is running, but not advancing. */
  get hasProblem(): boolean {
    return this.current?.underway.view.problem !== undefined;
  }

  get(id: number): TournamentRecord {
    const record = this.course.records.tournament(id);
    if (!record) throw new Refused("not-found", `There is no tournament ${id}.`);
    return record;
  }

  underway(id: number): UnderwayView | undefined {
    return this.current?.id === id ? this.current.underway.view : undefined;
  }

  folderOf(id: number): string {
    return join(this.course.folder, RUNS_FOLDER, `${id}`);
  }

  start(
    actor: Actor,
    { deals = this.course.game.defaults.deals, seed = secretSeed() }: { deals?: number; seed?: string },
  ): number {
    const { course } = this;
    this.requireNoneRunning();
    const { id } = course.act(actor, "tournament", () => {
      course.retryUploadsWithProblem();
      const record = { startedAt: new Date().toISOString(), seed, deals, isPublished: false, overrides: [] };
      const added = course.records.saveTournament({ ...record, status: "running" });
      return { id: added, detail: `${added} is started, with ${deals} deals` };
    });
    this.takeUpRunning();
    return id;
  }

  /** For one that has failed. The games that it has recorded stand. */
  resume(actor: Actor, id: number): void {
    if (this.get(id).status !== "failed") throw new Refused("conflict", `Tournament ${id} has not failed.`);
    this.requireNoneRunning();
    this.update(actor, id, { status: "running", error: undefined }, "is resumed");
    this.takeUpRunning();
  }

  /** Each of these teams plays the upload that is entered so far, or is out if it has none. */
  goOnWithout(actor: Actor, id: number, names: readonly string[]): void {
    const { notAwaited = [] } = this.get(id);
    const teams = names.map((name) => this.course.team(name).name);
    const other = teams.find((team) => !this.underway(id)?.waitingFor?.includes(team));
    if (other !== undefined) throw new Refused("conflict", `Tournament ${id} is not waiting for ${other}.`);
    this.update(
      actor,
      id,
      { notAwaited: [...notAwaited, ...teams] },
      `does not wait for ${teams.join(", ")}`,
    );
  }

  async cancel(actor: Actor, id: number): Promise<void> {
    if (this.get(id).status !== "running") throw new Refused("conflict", `Tournament ${id} is not running.`);
    this.update(actor, id, { status: "cancelled" }, "is cancelled");
    await this.stop();
  }

  publish(actor: Actor, id: number, isPublished: boolean): void {
    if (this.get(id).status !== "done") throw new Refused("conflict", `Tournament ${id} is not done.`);
    this.update(actor, id, { isPublished }, isPublished ? "is published" : "is withdrawn");
  }

  /** Plays the tournament that is stored as running, if there is one. */
  takeUpRunning(): void {
    const { id } = this.course.records.tournaments().find(({ status }) => status === "running") ?? {};
    if (id === undefined) return;
    const current: Current = (this.current = {
      id,
      underway: new Underway(),
      stopping: new AbortController(),
    });
    const onFailure = (error: unknown): void => {
      this.options.pool.log.error(
        { err: error, tournament: id },
        "a tournament is held up, and will be tried again",
      );
      current.underway.fail(error);
    };
    current.ended = retryUntilDone(() => this.playToEnd(current), current.stopping.signal, onFailure).then(
      () => {
        this.current = undefined;
      },
    );
  }

  /** Leaves the record as it is. */
  async stop(): Promise<void> {
    this.current?.stopping.abort();
    await this.current?.ended;
  }

  private requireNoneRunning(): void {
    if (this.current) throw new Refused("conflict", `Tournament ${this.current.id} is still running.`);
  }

  private update(actor: Actor, id: number, changes: Partial<TournamentRecord>, what: string): void {
    this.course.act(actor, "tournament", () => {
      this.course.records.updateTournament(id, changes);
      return { detail: `${id} ${what}` };
    });
  }

  /** A tournament fails only for what no waiting can mend, such as too few teams. Any other error is thrown. */
  private async playToEnd(current: Current): Promise<void> {
    const ending = await this.play(current).then(
      (result) => ({ status: "done", result }) as const,
      (error: unknown) => {
        if (!(error instanceof UsageError)) throw error;
        this.options.pool.log.error({ err: error, tournament: current.id }, "a tournament has failed");
        return { status: "failed", error: error.message } as const;
      },
    );
    current.stopping.signal.throwIfAborted();
    this.course.change(() => this.course.records.updateTournament(current.id, ending));
  }

  private async play(current: Current): Promise<TournamentResult> {
    const out = this.folderOf(current.id);
    makeFolder(out);
    const unlock = lockFolder(out);
    try {
      const run = await (RunFolder.existsAt(out) ? RunFolder.open(out) : this.begin(current));
      return await finishRun(this.jobFor(current), run, { queue: this.options.queue });
    } finally {
      unlock();
    }
  }

  private async begin(current: Current): Promise<RunFolder> {
    const { course } = this;
    const { id, underway, stopping } = current;
    while ((underway.waitingFor = teamsAwaited(course, this.get(id))).length > 0)
      await once(course, "change", { signal: stopping.signal });

    const record = this.get(id);
    const uploads = standingUploads(course, record);
    const field = { entries: uploads.map((upload) => ({ team: upload.team, uploadId: upload.id })) };
    course.change(() => course.records.updateTournament(id, { field }));
    const plan = { out: this.folderOf(id), seed: record.seed, deals: record.deals };
    return beginRun(this.jobFor(current), entriesOf(course, uploads), plan);
  }

  private jobFor({ underway, stopping }: Current): Job {
    const { pool } = this.options;
    return {
      game: this.course.game,
      settings: this.course.settings,
      pool,
      priority: "tournament",
      signal: stopping.signal,
      log: pool.log,
      progress: (progress) => underway.advance(progress),
      notice: (text, topic) => underway.notice(text, topic),
      problem: (text) => (underway.queueProblem = text),
    };
  }
}

import { once } from "node:events";
import { lockFolder } from "../../../base/lock.js";
import { makeFolder } from "../../../base/make-folder.js";
import { UsageError } from "../../../base/usage-error.js";
import { finishRun } from "../../../contest/finish-run.js";
import { beginRun } from "../../../contest/tournament/begin-run.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import { RunFolder } from "../../../contest/tournament/run/run-folder.js";
import { GameError } from "../../../engine/game-error.js";
import type { Pool } from "../../../runner/pool.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import { type Actor, Refused } from "../types.js";
import { entriesOf, requireNoMistake, standingUploads, teamsAwaited, teamsOf } from "./field.js";
import { RetriedJob } from "./retried-job.js";
import { describeRound, recordFor, type RoundRequest } from "./round.js";
import type { UnderwayView } from "./underway.js";

export interface DirectorOptions {
  pool: Pool;
  /** The URL of a Redis server, if other machines are to play the games. */
  queue?: string | undefined;
}

/** Runs the course's tournaments, one at a time, through any outage and any restart. */
export class Director {
  private current: RetriedJob | undefined;

  constructor(
    private readonly course: Course,
    private readonly options: DirectorOptions,
  ) {}

  /** Whether a tournament is running, but not advancing. */
  get hasProblem(): boolean {
    return this.current?.underway.view.problem !== undefined;
  }

  underway(id: number): UnderwayView | undefined {
    return this.current?.id === id ? this.current.underway.view : undefined;
  }

  start(actor: Actor, request: RoundRequest): number {
    const { course } = this;
    this.requireNoneRunning();
    const record = recordFor(course, request);
    const { id } = course.act(actor, "tournament", () => {
      course.retryUploadsWithProblem();
      const added = course.records.saveTournament(record);
      return { id: added, detail: `${added} is started, ${describeRound(request, record)}` };
    });
    this.takeUpRunning();
    return id;
  }

  /** For one that has failed. The games that it has recorded stand. */
  resume(actor: Actor, id: number): void {
    if (this.course.tournament(id).status !== "failed")
      throw new Refused("conflict", `Tournament ${id} has not failed.`);
    this.requireNoneRunning();
    this.update(actor, id, { status: "running", error: undefined }, "is resumed");
    this.takeUpRunning();
  }

  /** Each of these teams plays the upload that is entered so far, or is out if it has none. */
  goOnWithout(actor: Actor, id: number, names: readonly string[]): void {
    const { notAwaited = [] } = this.course.tournament(id);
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
    if (this.course.tournament(id).status !== "running")
      throw new Refused("conflict", `Tournament ${id} is not running.`);
    this.update(actor, id, { status: "cancelled" }, "is cancelled");
    await this.stop();
  }

  publish(actor: Actor, id: number, isPublished: boolean): void {
    if (this.course.tournament(id).status !== "done")
      throw new Refused("conflict", `Tournament ${id} is not done.`);
    this.update(
      actor,
      id,
      { isPublished, ...(isPublished && { wasPublished: true }) },
      isPublished ? "is published" : "is withdrawn",
    );
  }

  /** It takes the mark from any other. */
  markAsCounting(actor: Actor, id: number, counts: boolean): void {
    const { course } = this;
    const record = course.tournament(id);
    if (record.status !== "done") throw new Refused("conflict", `Tournament ${id} is not done.`);
    if (record.counts === counts) return;
    course.act(actor, "tournament", () => {
      course.records.markAsCounting(counts ? id : null);
      return { detail: `${id} ${counts ? "is the one that counts" : "no longer counts"}` };
    });
  }

  /** Plays the tournament that is stored as running, if there is one. */
  takeUpRunning(): void {
    const { id } = this.course.records.tournaments().find(({ status }) => status === "running") ?? {};
    if (id === undefined) return;
    const current = (this.current = new RetriedJob("tournament", id, this.options.pool));
    current.start(
      () => this.playToEnd(current),
      () => (this.current = undefined),
    );
  }

  /** Leaves the record as it is. */
  async stop(): Promise<void> {
    await this.current?.stop();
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

  /** A tournament fails only for what no waiting can mend, such as too few teams or a broken game. Any other error is thrown. */
  private async playToEnd(current: RetriedJob): Promise<void> {
    const ending = await this.play(current).then(
      (result) => ({ status: "done", result, deals: result.deals }) as const,
      (error: unknown) => {
        if (!(error instanceof UsageError || error instanceof GameError)) throw error;
        this.options.pool.log.error({ err: error, tournament: current.id }, "a tournament has failed");
        return { status: "failed", error: error.message } as const;
      },
    );
    current.signal.throwIfAborted();
    this.course.change(() => this.course.records.updateTournament(current.id, ending));
  }

  private async play(current: RetriedJob): Promise<TournamentResult> {
    const out = this.course.folderOf(current.id);
    makeFolder(out);
    const unlock = lockFolder(out);
    try {
      const run = await (RunFolder.existsAt(out) ? RunFolder.open(out) : this.begin(current));
      return await finishRun(current.under(run), run, { queue: this.options.queue });
    } finally {
      unlock();
    }
  }

  private async begin(current: RetriedJob): Promise<RunFolder> {
    const { course } = this;
    const { id, underway, signal } = current;
    while ((underway.waitingFor = teamsAwaited(course, this.course.tournament(id))).length > 0)
      await once(course, "change", { signal });

    const record = this.course.tournament(id);
    requireNoMistake(course, record);
    const uploads = standingUploads(course, record);
    const field = {
      entries: uploads.map((upload) => ({ team: upload.team, uploadId: upload.id })),
      teams: teamsOf(course, record).map(({ name }) => name),
    };
    course.change(() => course.records.updateTournament(id, { field, gameHash: course.game.hash }));
    const plan = { ...record.goal, out: this.course.folderOf(id), seed: record.seed, deals: record.deals };
    return beginRun(current.under(this.course), entriesOf(course, uploads), plan);
  }
}

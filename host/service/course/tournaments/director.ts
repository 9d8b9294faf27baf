import { once } from "node:events";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import { messageOf } from "../../../../sandbox/host-error.js";
import type { KnownEntry } from "../../../api/entry.js";
import { createJob, secretSeed } from "../../../api/job.js";
import type { Progress } from "../../../api/options.js";
import { runTournament } from "../../../api/tournament.js";
import { LOCK } from "../../../base/lock.js";
import { RUNS_FOLDER } from "../backup.js";
import { inScratch } from "../checks/tasks.js";
import type { Course } from "../course.js";
import { contenders, countingUploads, enteredUpload } from "../entry.js";
import type { TournamentRecord } from "../store/records.js";
import { type Actor, Refused, type Team, type Upload } from "../types.js";
import { writeUpload } from "../upload-files.js";

export interface Underway {
  /** Absent while it waits for uploads to be checked. */
  progress?: Progress;
  /** The teams whose uploads those are. */
  waitingFor?: string[];
  notices: string[];
}

export interface DirectorOptions {
  workers: number;
  log: Logger;
  /** The URL of a Redis server, if other machines are to play the games. */
  queue?: string | undefined;
}

/** Runs the course's tournaments, one at a time, and takes an unfinished one up again after a restart. */
export class Director {
  private current:
    (Underway & { id: number; controller: AbortController; ended?: Promise<void> }) | undefined;

  constructor(
    private readonly course: Course,
    private readonly options: DirectorOptions,
  ) {}

  get isPlaying(): boolean {
    return this.current !== undefined;
  }

  get(id: number): TournamentRecord {
    const record = this.course.records.tournaments().find((candidate) => candidate.id === id);
    if (!record) throw new Refused("not-found", `There is no tournament ${id}.`);
    return record;
  }

  underway(id: number): Underway | undefined {
    if (this.current?.id !== id) return undefined;
    const { progress, waitingFor, notices } = this.current;
    return { progress, waitingFor, notices };
  }

  folderOf(id: number): string {
    return join(this.course.folder, RUNS_FOLDER, `${id}`);
  }

  start(
    actor: Actor,
    { deals = this.course.game.defaults.deals, seed = secretSeed() }: { deals?: number; seed?: string },
  ): number {
    if (this.current) throw new Refused("conflict", `Tournament ${this.current.id} is still running.`);
    const { id } = this.course.act(actor, "tournament", () => {
      const record = { startedAt: new Date().toISOString(), seed, deals, isPublished: false, overrides: [] };
      const added = this.course.records.addTournament({ ...record, status: "running" });
      return { id: added, detail: `${added} is started, with ${deals} deals` };
    });
    this.resume();
    return id;
  }

  resume(): void {
    const record = this.course.records.tournaments().find(({ status }) => status === "running");
    if (!record) return;
    const current: typeof this.current = (this.current = {
      id: record.id,
      controller: new AbortController(),
      notices: [],
    });
    const { signal } = current.controller;
    current.ended = this.play(record, current, signal)
      .then(
        (result) => ({ status: "done", result }) as const,
        (error: unknown) => ({ status: "failed", error: messageOf(error) }) as const,
      )
      .then((ending) => {
        this.current = undefined;
        this.course.change(() => {
          if (!signal.aborted) this.course.records.updateTournament(record.id, ending);
        });
      })
      .catch((error: unknown) =>
        this.options.log.error({ err: error }, "a tournament's end could not be saved"),
      );
  }

  async cancel(actor: Actor, id: number): Promise<void> {
    if (this.get(id).status !== "running") throw new Refused("conflict", `Tournament ${id} is not running.`);
    this.course.act(actor, "tournament", () => {
      this.course.records.updateTournament(id, { status: "cancelled" });
      return { detail: `${id} is cancelled` };
    });
    await this.stop();
  }

  publish(actor: Actor, id: number, isPublished: boolean): void {
    if (this.get(id).status !== "done") throw new Refused("conflict", `Tournament ${id} is not done.`);
    this.course.act(actor, "tournament", () => {
      this.course.records.updateTournament(id, { isPublished });
      return { detail: `${id} is ${isPublished ? "published" : "withdrawn"}` };
    });
  }

  /** Leaves the record as it is. */
  async stop(): Promise<void> {
    this.current?.controller.abort();
    await this.current?.ended;
  }

  private async play(
    record: TournamentRecord,
    underway: Underway,
    signal: AbortSignal,
  ): Promise<TournamentRecord["result"]> {
    const { course, options } = this;
    const { settings, entries } = record.field ?? (await this.fixField(record, underway, signal));
    const job = createJob(
      {
        game: course.game.name,
        config: settings,
        workers: options.workers,
        onProgress: (progress) => (underway.progress = progress),
        onNotice: (text) => underway.notices.push(text),
      },
      { log: options.log, signal },
    );
    // The server holds the whole course, so this can only be the lock of one that died.
    await rm(join(this.folderOf(record.id), LOCK), { force: true, recursive: true });
    return inScratch(course, async (folder) => {
      const known: KnownEntry[] = [];
      for (const { team, uploadId, hasQualified } of entries) {
        known.push({ team, hasQualified, path: await writeUpload(course, { id: uploadId, team }, folder) });
      }
      return runTournament(
        job,
        { known },
        { out: this.folderOf(record.id), seed: record.seed, deals: record.deals, queue: options.queue },
      );
    });
  }

  /** An upload from the last minute must not miss the tournament because the queue is long. */
  private async fixField(
    { id, startedAt }: TournamentRecord,
    underway: Underway,
    signal: AbortSignal,
  ): Promise<NonNullable<TournamentRecord["field"]>> {
    const { course } = this;
    const uploadsOf = ({ name, pinnedId }: Team): Upload[] =>
      course.uploads.ofTeam(name).filter((upload) => upload.createdAt <= startedAt || upload.id === pinnedId);
    const isUndecided = (team: Team): boolean =>
      contenders(uploadsOf(team), team, course.terms).some(({ needsCheck }) => needsCheck);
    for (;;) {
      underway.waitingFor = course.people
        .teams()
        .filter(isUndecided)
        .map(({ name }) => name);
      if (underway.waitingFor.length === 0) break;
      await once(course, "change", { signal });
    }

    const entries = course.people.teams().flatMap((team) => {
      // A team with nothing to enter goes in with its best try, so that the run records why it is out.
      const upload =
        enteredUpload(uploadsOf(team), team, course.terms) ??
        countingUploads(uploadsOf(team), team, course.terms)[0];
      return upload
        ? [{ team: team.name, uploadId: upload.id, hasQualified: upload.status === "qualified" }]
        : [];
    });
    const field = { settings: course.settings, entries };
    course.change(() => course.records.updateTournament(id, { field }));
    return field;
  }
}

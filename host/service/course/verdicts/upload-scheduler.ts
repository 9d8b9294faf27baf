import { retryUntilDone } from "../../../base/retry.js";
import { storageProblem } from "../../../base/storage-problem.js";
import { Practice } from "../../../contest/gauntlet/practice.js";
import { GameError, type Mistake, showMistake } from "../../../engine/game-error.js";
import type { Pool } from "../../../runner/pool.js";
import type { Priority } from "../../../runner/scheduler.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import { isPending } from "../entered.js";
import type { Upload } from "../types.js";
import { fairOrder } from "./fair-order.js";
import { givePracticeScore, giveVerdict, soak, soakGamesOf, type Task } from "./tasks.js";

const TRIES = 3;
const REREAD_MS = 1000;
const SLOW_UPLOADS_PER_TEAM = 3;
/** Of each team's uploads, besides its entered one. */
const NEWEST_PRACTISED = 5;
const GAVE_UP = `The server failed ${TRIES} times while it qualified this upload. That is no fault of the team. Tell the staff, who can try it again.`;

export interface SchedulerOptions {
  pool: Pool;
  /** An upload that has no verdict after so long goes on at a lower priority, and lets the next one begin. */
  slowAfterMs?: number;
  /** false gives verdicts alone: no practice scores, and no soak. */
  practises?: boolean;
}

interface Running {
  upload: Upload;
  share: Share;
  ended: Promise<void>;
}

/** Decides which uploads are worked on. What is waiting is in the database, so a restart loses nothing. */
export class UploadScheduler {
  private readonly running = new Map<number, Running>();
  private readonly lastServed = new Map<string, number>();
  private readonly retrying = new Set<number>();
  /** The uploads whose practice the server has given up, until it starts again. */
  private readonly unpractised = new Set<number>();
  private readonly validators: Share;
  private readonly practice: Practice;
  /** By upload, from 1. */
  private places = new Map<number, number>();
  private started = 0;

  constructor(
    private readonly course: Course,
    private readonly options: SchedulerOptions,
  ) {
    this.validators = options.pool.openShare("upload");
    this.practice = new Practice(course.game);
  }

  /** Whether an upload is waiting to be tried again. */
  get isRetrying(): boolean {
    return this.retrying.size > 0;
  }

  isQualifying(id: number): boolean {
    return (this.running.get(id)?.share.priority ?? "practice") !== "practice";
  }

  /** From 1, for an upload that is waiting. */
  placeOf(id: number): number | undefined {
    return this.places.get(id);
  }

  start(): void {
    this.course.on("change", () => this.advance());
    this.advance();
  }

  async close(): Promise<void> {
    const running = [...this.running.values()];
    await Promise.all([this.validators, ...running.map(({ share }) => share)].map((share) => share.close()));
    await Promise.all(running.map(({ ended }) => ended));
  }

  /** It runs after every change, which has succeeded whatever happens here. */
  private advance(): void {
    if (this.validators.signal.aborted) return;
    try {
      this.startVerdicts();
      if (this.options.practises ?? true) this.startPractice();
    } catch (error) {
      this.options.pool.log.error({ err: error }, "the waiting uploads could not be read");
      setTimeout(() => this.advance(), REREAD_MS).unref();
    }
  }

  private startVerdicts(): void {
    const due = this.course.uploads.awaitingVerdict().filter(({ id }) => !this.isQualifying(id));
    this.places = new Map();
    for (const upload of fairOrder(due, this.lastServed)) {
      // Practice under settings that have changed is of no use.
      void this.running.get(upload.id)?.share.close();
      if (this.mayBegin(upload)) this.begin(upload, "upload", giveVerdict);
      else this.places.set(upload.id, this.places.size + 1);
    }
  }

  private mayBegin({ id, team }: Upload): boolean {
    const isOwn = ({ upload }: Running): boolean => upload.team === team;
    const quick = this.runningAt("upload");
    if (this.running.has(id) || quick.length >= this.options.pool.cores || quick.some(isOwn)) return false;
    return this.runningAt("slowUpload").filter(isOwn).length < SLOW_UPLOADS_PER_TEAM;
  }

  /** Practice scores go first, the entered uploads' before the others', and then those that have been soaked least. */
  private startPractice(): void {
    const { course } = this;
    const free = this.options.pool.cores - this.runningAt("practice").length;
    if (free <= 0) return;
    const teams = course.people.teams();
    const { version } = course.settingsSource;
    const entered = new Set(teams.flatMap((team) => course.entered(team) ?? []));
    const wantsSoak = (upload: Upload): boolean =>
      entered.has(upload) && upload.soakGames < soakGamesOf(course.game) && !upload.hasSoakFault;
    const wanting = [
      ...new Set([
        ...entered,
        ...teams.flatMap((team) => course.uploads.ofTeam(team).slice(0, NEWEST_PRACTISED)),
      ]),
    ]
      .filter(
        (upload) => upload.status === "qualified" && upload.settingsVersion === version && !isPending(upload),
      )
      .filter((upload) => !upload.hasPractised || wantsSoak(upload))
      .filter(({ id }) => !this.running.has(id) && !this.unpractised.has(id))
      .sort(
        (a, b) =>
          Number(a.hasPractised) - Number(b.hasPractised) ||
          Number(entered.has(b)) - Number(entered.has(a)) ||
          a.soakGames - b.soakGames ||
          (a.cpuMsPerDeal ?? 0) - (b.cpuMsPerDeal ?? 0),
      );
    for (const upload of wanting.slice(0, free))
      this.begin(upload, "practice", upload.hasPractised ? soak : givePracticeScore);
  }

  private runningAt(priority: Priority): Running[] {
    return [...this.running.values()].filter(({ share }) => share.priority === priority);
  }

  private begin(upload: Upload, priority: Priority, work: (task: Task) => Promise<void>): void {
    const { pool, slowAfterMs = 20_000 } = this.options;
    const share = pool.openShare(priority);
    const giveWay = (): void => {
      share.priority = "slowUpload";
      this.advance();
    };
    const timer = priority === "upload" ? setTimeout(giveWay, slowAfterMs) : undefined;
    if (timer) this.lastServed.set(upload.team, ++this.started);
    const ended = this.perform(upload, share, work).then(async () => {
      clearTimeout(timer);
      await share.close();
      this.running.delete(upload.id);
      this.advance();
    });
    this.running.set(upload.id, { upload, share, ended });
  }

  /** A failure here is the server's, and never a verdict on the player. One of the disk is outwaited, however long. */
  private async perform({ id }: Upload, share: Share, work: (task: Task) => Promise<void>): Promise<void> {
    const { course, validators, practice } = this;
    let failures = 0;
    let mistake: Mistake | undefined;
    const tryOnce = async (): Promise<void> => {
      // Read anew, since an earlier try may have stored its player.
      const upload = course.uploads.get(id);
      if (upload && failures < TRIES && !mistake) await work({ course, upload, share, validators, practice });
      else if (upload) this.giveUp(upload, mistake);
    };
    await retryUntilDone(tryOnce, share.signal, (error) => {
      this.options.pool.log.error({ err: error, upload: id }, "work on an upload failed");
      if (!storageProblem(error)) failures++;
      if (error instanceof GameError) mistake = error.mistake;
      this.retrying.add(id);
    });
    this.retrying.delete(id);
  }

  private giveUp({ id, team, needsVerdict }: Upload, mistake: Mistake | undefined): void {
    if (!needsVerdict) return void this.unpractised.add(id);
    const { version: settingsVersion } = this.course.settingsSource;
    const problem = mistake
      ? `The game itself failed, which is no fault of the team. Tell the staff, who must mend it at ${showMistake(mistake)}`
      : GAVE_UP;
    const changes = {
      status: "failed",
      needsVerdict: false,
      settingsVersion,
      reason: problem,
      problem,
    } as const;
    const { uploads } = this.course;
    this.course.change(() => {
      uploads.update(id, changes);
      uploads.saveFindings(id, { ...uploads.findings(id), mistake });
    }, team);
  }
}

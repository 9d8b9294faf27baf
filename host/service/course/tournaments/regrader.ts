import { showScore } from "../../../base/decimal.js";
import { at } from "../../../base/lists.js";
import { lockFolder } from "../../../base/lock.js";
import { secretSeed } from "../../../base/secret-seed.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Job } from "../../../contest/job.js";
import { examineAll } from "../../../contest/qualification/examine-all.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../contest/qualification/suite.js";
import { RegradeFolder } from "../../../contest/regrade/regrade-folder.js";
import { finishRegrade, regradeGame, rehearsedFor } from "../../../contest/regrade/regrading.js";
import { exclusionOf, rejectionReason } from "../../../contest/tournament/exclusion.js";
import { failedGameOf } from "../../../contest/tournament/recorded-games.js";
import { finishedAttempt } from "../../../contest/tournament/result.js";
import { RunFolder } from "../../../contest/tournament/run/run-folder.js";
import { GameError } from "../../../engine/game-error.js";
import type { Player } from "../../../players/player.js";
import { interfaceOf } from "../course-game.js";
import type { Course } from "../course.js";
import { isPending } from "../entered.js";
import type { RegradeRecord } from "../store/regrades.js";
import { type Actor, Refused, type Upload } from "../types.js";
import { compileUpload } from "../verdicts/tasks.js";
import type { DirectorOptions } from "./director.js";
import { requireRegradable, resultOf } from "./grades.js";
import { RetriedJob } from "./retried-job.js";
import type { UnderwayView } from "./underway.js";

type Ending = Pick<RegradeRecord, "status" | "score" | "failure">;

/** Scores uploads against finished tournaments, one at a time. No grade changes until staff apply a score. */
export class Regrader {
  private current: RetriedJob | undefined;
  private isClosed = false;

  constructor(
    private readonly course: Course,
    private readonly options: DirectorOptions,
  ) {}

  get hasProblem(): boolean {
    return this.current?.underway.view.problem !== undefined;
  }

  get(id: number): RegradeRecord {
    const record = this.course.regrades.get(id);
    if (!record) throw new Refused("not-found", `There is no regrade ${id}.`);
    return record;
  }

  underway(id: number): UnderwayView | undefined {
    return this.current?.id === id ? this.current.underway.view : undefined;
  }

  start(actor: Actor, tournamentId: number, uploadId: number): number {
    const { course } = this;
    resultOf(course.tournament(tournamentId));
    const upload = course.uploads.get(uploadId);
    if (!upload) throw new Refused("not-found", `There is no upload ${uploadId}.`);
    const isCheckedForIt =
      upload.interfaceHash === interfaceOf(course.gameOf(course.tournament(tournamentId)));
    if (upload.bundleHash === null && (isCheckedForIt || isPending(upload))) {
      const why = isPending(upload) ? "is not checked yet." : `has no player. ${upload.reason ?? ""}`;
      throw new Refused("conflict", `Upload ${uploadId} ${why}`);
    }
    const { name: team } = course.team(upload.team);
    requireRegradable(course, course.tournament(tournamentId), team);
    // So that a team's regrades are applied in the order of their ids, and the newest counts.
    const open = course.regrades
      .ofTournament(tournamentId)
      .find((other) => other.team === team && ["running", "ready"].includes(other.status));
    if (open)
      throw new Refused(
        "conflict",
        `Regrade ${open.id} of ${team} is still open. Apply it or drop it first.`,
      );

    const { id } = course.act(
      actor,
      "regrade",
      () => {
        const startedAt = new Date().toISOString();
        const added = course.regrades.save({ tournamentId, team, uploadId, startedAt, status: "running" });
        return { id: added, detail: `${describe(this.get(added))} is started` };
      },
      team,
    );
    this.takeUpRunning();
    return id;
  }

  apply(actor: Actor, id: number, reason: string): void {
    const { tournamentId, team } = this.get(id);
    requireRegradable(this.course, this.course.tournament(tournamentId), team);
    this.move(actor, id, ["ready"], { status: "applied", reason }, `is applied, because: ${reason}`);
  }

  undo(actor: Actor, id: number, reason: string): void {
    this.move(
      actor,
      id,
      ["applied"],
      { status: "undone", undoneFor: reason },
      `is undone, because: ${reason}`,
    );
  }

  async drop(actor: Actor, id: number): Promise<void> {
    this.move(actor, id, ["running", "ready"], { status: "dropped" }, "is dropped");
    if (this.current?.id === id) await this.current.stop();
  }

  /** Plays those that are stored as running, the oldest first. */
  takeUpRunning(): void {
    const id = this.current || this.isClosed ? undefined : this.course.regrades.running().at(-1)?.id;
    if (id === undefined) return;
    const current = (this.current = new RetriedJob("regrade", id, this.options.pool));
    current.start(
      () => this.playToEnd(current),
      () => {
        this.current = undefined;
        this.takeUpRunning();
      },
    );
  }

  /** Leaves the records as they are. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.current?.stop();
  }

  private move(
    actor: Actor,
    id: number,
    from: RegradeRecord["status"][],
    changes: Partial<RegradeRecord>,
    what: string,
  ): void {
    const record = this.get(id);
    if (!from.includes(record.status))
      throw new Refused("conflict", `Regrade ${id} is ${record.status}, and not ${from.join(" or ")}.`);
    this.course.act(
      actor,
      "regrade",
      () => {
        this.course.regrades.update(id, changes);
        return { detail: `${describe(record)} ${what}` };
      },
      record.team,
    );
  }

  /** It fails only for what no waiting can mend, such as a damaged run folder. Any other error is thrown. */
  private async playToEnd(current: RetriedJob): Promise<void> {
    const ending = await this.play(current).catch((error: unknown): Ending => {
      if (!(error instanceof UsageError || error instanceof GameError)) throw error;
      return { status: "failed", failure: { reason: error.message } };
    });
    current.signal.throwIfAborted();
    this.save(current.id, ending);
  }

  private async play(current: RetriedJob): Promise<Ending> {
    const record = this.get(current.id);
    const run = await RunFolder.open(this.course.folderOf(record.tournamentId));
    const job = current.under(run);
    const unlock = lockFolder(run.path, "regrade");
    try {
      const begun = await (record.number === undefined
        ? this.begin(job, run, record)
        : RegradeFolder.open(run, record.number));
      if (!(begun instanceof RegradeFolder)) return begun;
      const ending = await finishRegrade(job, begun, { queue: this.options.queue });
      if ("score" in ending) return { status: "ready", score: ending.score };
      const reason = `It is disqualified. ${ending.reason}`;
      return { status: "failed", failure: { reason, game: await regradeGame(begun, ending.game) } };
    } finally {
      unlock();
    }
  }

  /** The upload's own verdict is under today's settings, so its stored player is qualified under the tournament's. */
  private async begin(
    job: Job,
    run: RunFolder,
    { id, team, uploadId }: RegradeRecord,
  ): Promise<RegradeFolder | Ending> {
    await finishedAttempt(run);
    const upload = this.course.uploads.get(uploadId);
    if (!upload) throw new UsageError(`There is no upload ${uploadId}.`);
    const player = await this.playerFor(job, upload);
    const exam = { suite: suiteOf(job.game, job.settings), seed: QUALIFICATION_SEED };
    const examined = await examineAll(job, [{ team, path: team, diagnostics: [], player }], exam);
    const exclusion = exclusionOf(team, at(examined, 0));
    if (exclusion) {
      const reason = `It does not qualify under the tournament's settings. ${exclusion.reason}`;
      return { status: "failed", failure: { reason, game: failedGameOf(exclusion) } };
    }
    const folder = await RegradeFolder.create(run, await rehearsedFor(job, run, player), secretSeed());
    this.save(id, { number: folder.number });
    return folder;
  }

  /** The game's interface may have changed since the tournament. */
  private async playerFor(job: Job, upload: Upload): Promise<Player> {
    const stored = upload.interfaceHash === interfaceOf(job.game) && this.course.uploads.player(upload);
    if (stored) return stored;
    const { player, diagnostics } = await job.pool.withShare(job, (share) =>
      compileUpload(this.course, upload, share, job.game),
    );
    if (player) return { ...player, team: upload.team };
    throw new UsageError(
      `It does not fit the game as that was in the tournament. ${rejectionReason(diagnostics)}`,
    );
  }

  private save(id: number, changes: Partial<RegradeRecord>): void {
    this.course.change(() => this.course.regrades.update(id, changes), this.get(id).team);
  }
}

/** With its score, so that the log shows a score that was dropped in the hope of a better one. */
function describe({ id, tournamentId, team, uploadId, score }: RegradeRecord): string {
  const scored = score ? `, score ${showScore(score.score)}` : "";
  return `${id} (tournament ${tournamentId}, upload ${uploadId} of ${team}${scored})`;
}

import type { Logger } from "pino";
import { retryUntilDone } from "../../base/retry.js";
import { publicFingerprints } from "../../players/fingerprint.js";
import { CopyingSearch } from "./copying-search.js";
import type { Course } from "./course.js";
import { Ladder, type LadderOptions } from "./ladder/ladder.js";
import { StaffPlayerVerdicts } from "./staff-players.js";
import { compileStoredUploads } from "./store/compile-stored.js";
import { Director, type DirectorOptions } from "./tournaments/director.js";
import { Regrader } from "./tournaments/regrader.js";
import { ClockPreview } from "./verdicts/clock-preview.js";
import { type SchedulerOptions, UploadScheduler } from "./verdicts/upload-scheduler.js";
import { Workbench } from "./workbench/workbench.js";

export type ServiceOptions = SchedulerOptions & DirectorOptions & LadderOptions;

/** A course at work: the verdicts on its uploads, its tournaments and their regrades, and the teams' practice. */
export class Service {
  readonly scheduler: UploadScheduler;
  readonly director: Director;
  readonly regrader: Regrader;
  readonly clockPreview: ClockPreview;
  readonly copyingSearch: CopyingSearch;
  readonly workbench: Workbench;
  readonly ladder: Ladder;
  private readonly staffPlayers: StaffPlayerVerdicts;
  /** What to call each public player, by its fingerprint. */
  readonly publicPlayers: Map<string, string>;
  private readonly stopping = new AbortController();
  private migrating: Promise<void> | undefined;

  constructor(
    readonly course: Course,
    readonly options: ServiceOptions,
  ) {
    this.scheduler = new UploadScheduler(course, options);
    this.director = new Director(course, options);
    this.regrader = new Regrader(course, options);
    this.clockPreview = new ClockPreview(course, options.pool);
    this.copyingSearch = new CopyingSearch(course, options.pool);
    this.workbench = new Workbench(course, options.pool);
    this.ladder = new Ladder(course, options);
    this.staffPlayers = new StaffPlayerVerdicts(course, options.pool);
    this.publicPlayers = publicFingerprints(course.game);
  }

  get log(): Logger {
    return this.options.pool.log;
  }

  /** Takes up whatever the last process left unfinished. */
  start(): void {
    const { signal } = this.stopping;
    this.scheduler.start();
    this.ladder.start();
    this.staffPlayers.start();
    this.director.takeUpRunning();
    this.regrader.takeUpRunning();
    this.migrating = retryUntilDone(
      () =>
        this.options.pool.withShare({ priority: "slowUpload", signal }, (share) =>
          compileStoredUploads(this.course, share),
        ),
      signal,
      (error) => this.log.error({ err: error }, "the players of older uploads could not be stored"),
    );
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await Promise.all([
      this.scheduler.close(),
      this.director.stop(),
      this.regrader.close(),
      this.clockPreview.close(),
      this.copyingSearch.close(),
      this.workbench.close(),
      this.ladder.close(),
      this.staffPlayers.close(),
      this.migrating,
    ]);
    this.course.close();
  }
}

import { messageOf } from "../../../../sandbox/host-error.js";
import type { Clock } from "../../../../sandbox/types.js";
import { inOrder } from "../../../base/in-order.js";
import { Examiner } from "../../../contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../contest/qualification/suite.js";
import { exclusionOf, reasonWithPlace } from "../../../contest/tournament/exclusion.js";
import type { Pool } from "../../../runner/pool.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import { isPending } from "../entered.js";
import type { Upload } from "../types.js";

export interface ClockView {
  clock: Clock;
  /** On the CPU clock: how the entered uploads that are qualified would fare on the counted one. */
  preview?: {
    isRunning: boolean;
    tried: number;
    untried: number;
    failing: { team: string; uploadId: number; reason: string }[];
    /** Why the server stopped short. */
    problem?: string | undefined;
  };
}

/** Qualifies the entered uploads on the counted clock, for the staff's eyes alone. It stores nothing. */
export class ClockPreview {
  /** By settings version and upload: why it would fail, or null. */
  private readonly reasons = new Map<string, string | null>();
  private readonly stopping = new AbortController();
  private running: Promise<void> | undefined;
  private problem: string | undefined;

  constructor(
    private readonly course: Course,
    private readonly pool: Pool,
  ) {}

  get view(): ClockView {
    const { clock } = this.course.settings.limits;
    if (clock === "counted") return { clock };
    const uploads = this.entered().map((upload) => ({
      ...upload,
      reason: this.reasons.get(this.keyOf(upload)),
    }));
    const untried = uploads.filter(({ reason }) => reason === undefined).length;
    const failing = uploads.flatMap(({ team, id, reason }) =>
      reason ? [{ team, uploadId: id, reason }] : [],
    );
    const isRunning = this.running !== undefined;
    return {
      clock,
      preview: { isRunning, tried: uploads.length - untried, untried, failing, problem: this.problem },
    };
  }

  /** Tries those that it has not tried under these settings. One that awaits a verdict is left for the next start. */
  start(): void {
    this.problem = undefined;
    this.running ??= this.pool
      .withShare({ priority: "slowUpload", signal: this.stopping.signal }, (share) => this.tryAll(share))
      .catch((error: unknown) => {
        if (!this.stopping.signal.aborted)
          this.pool.log.error({ err: error }, "the counted clock could not be previewed");
        this.problem = messageOf(error);
      })
      .finally(() => (this.running = undefined));
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async tryAll(share: Share): Promise<void> {
    const { game, settings, uploads } = this.course;
    const suite = suiteOf(game, { ...settings, limits: { ...settings.limits, clock: "counted" } });
    const exam = { game, suite, seed: QUALIFICATION_SEED, budgetMs: settings.qualificationMs };
    const due = this.entered()
      .map((upload) => ({ upload, key: this.keyOf(upload) }))
      .filter(({ upload, key }) => !isPending(upload) && !this.reasons.has(key));
    const results = inOrder(due, share.width, async ({ upload, key }) => {
      const player = uploads.player(upload);
      const examination = player && (await new Examiner(exam, player, share).examine());
      const exclusion = exclusionOf(upload.team, { player, diagnostics: [], examination });
      return { key, reason: exclusion ? reasonWithPlace(exclusion) : null };
    });
    for await (const { key, reason } of results) this.reasons.set(key, reason);
  }

  private entered(): Upload[] {
    const { course } = this;
    return course.people
      .teams()
      .flatMap((team) => course.entered(team) ?? [])
      .filter(({ status }) => status === "qualified");
  }

  private keyOf({ id }: Upload): string {
    return `${this.course.settingsSource.version} ${id}`;
  }
}

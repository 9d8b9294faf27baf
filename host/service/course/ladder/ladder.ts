import { sha256 } from "../../../base/hash.js";
import { secretSeed } from "../../../base/secret-seed.js";
import { backgroundJob } from "../../../contest/job.js";
import { conditionsOf } from "../../../contest/settings/settings.js";
import { playFriendly } from "../../../contest/tournament/friendly.js";
import { rehearseAll } from "../../../contest/tournament/rehearsal.js";
import { allHousePlayers } from "../../../players/house.js";
import type { Player } from "../../../players/player.js";
import type { Pool } from "../../../runner/pool.js";
import { TurnTimer } from "../../../runner/turn-timer.js";
import type { Course } from "../course.js";
import { isPending } from "../entered.js";
import type { Upload } from "../types.js";

/** Of the cores' time. Slow players make a round shorter, and not later. */
const ROUND_LIMIT_MS = 900_000;
/** A round has this part of the deals that a tournament has by default. */
const PART_OF_DEALS = 1 / 4;

export interface LadderOptions {
  pool: Pool;
  /** Between two rounds, so that a busy evening does not keep the cores busy for ever. */
  ladderPauseMs?: number;
}

interface Field {
  uploads: Upload[];
  house: Player[];
  tableSizes: number[];
  hash: string;
}

/** While the staff have it on, plays a round among the entered uploads whenever those or the settings have changed. */
export class Ladder {
  private round: { stopping: AbortController; ended: Promise<void> } | undefined;
  private pause: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly course: Course,
    private readonly options: LadderOptions,
  ) {}

  get isPlaying(): boolean {
    return this.round !== undefined;
  }

  start(): void {
    this.course.on("change", () => this.advance());
    this.advance();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.round?.stopping.abort();
    await this.round?.ended;
    clearTimeout(this.pause);
  }

  /** It runs after every change, which has succeeded whatever happens here. */
  private advance(): void {
    if (this.isClosed || this.pause) return;
    try {
      if (this.course.practiceTerms.ladder === "off") return this.round?.stopping.abort();
      const field = this.round ? undefined : dueField(this.course);
      if (field) this.begin(field);
    } catch (error) {
      this.options.pool.log.error({ err: error }, "the ladder's field could not be read");
    }
  }

  private begin(field: Field): void {
    const { pool, ladderPauseMs = 600_000 } = this.options;
    const stopping = new AbortController();
    const { signal } = stopping;
    const ended = this.play(field, signal)
      .catch((error: unknown) => {
        if (!signal.aborted) pool.log.error({ err: error }, "a round of the ladder failed");
      })
      .then(() => {
        this.round = undefined;
        const goOn = (): void => {
          this.pause = undefined;
          this.advance();
        };
        this.pause = setTimeout(goOn, signal.aborted ? 0 : ladderPauseMs);
      });
    this.round = { stopping, ended };
  }

  private async play({ uploads, house, tableSizes, hash }: Field, signal: AbortSignal): Promise<void> {
    const { course } = this;
    const { game, settings } = course;
    const timer = new TurnTimer();
    const job = backgroundJob({ game, settings, pool: this.options.pool, priority: "ladder", signal, timer });
    const teams = await rehearseAll(
      job,
      uploads.flatMap((upload) => course.uploads.player(upload) ?? []),
      tableSizes,
    );
    const plan = { seed: secretSeed(), deals: Math.ceil(game.defaults.deals * PART_OF_DEALS), tableSizes };
    const conditions = conditionsOf(game, settings, { keepConsole: false });
    const tally = await job.pool.withShare(job, (share) =>
      playFriendly(share, conditions, plan, [...teams, ...house], () => timer.usedMs > ROUND_LIMIT_MS),
    );
    const standings = tally
      .standings()
      .map((row) => ({ ...row, uploadId: uploads.find(({ team }) => team === row.team)?.id }));
    course.ladderRounds.add({
      endedAt: new Date().toISOString(),
      fieldHash: hash,
      deals: tally.deals,
      standings,
    });
  }
}

/** Undefined if the last round had the same, or if no table can be filled. */
function dueField(course: Course): Field | undefined {
  const { settings } = course;
  const uploads = course.people
    .teams()
    .flatMap((team) => course.entered(team) ?? [])
    .filter((upload) => upload.status === "qualified" && !isPending(upload));
  const hash = sha256(
    JSON.stringify([uploads.map(({ id }) => id), settings.house, course.settingsSource.version]),
  );
  if (uploads.length === 0 || hash === course.ladderRounds.latest(1)[0]?.fieldHash) return undefined;

  // The tournament's house players sit too, and as many more as the smallest table needs.
  const all = allHousePlayers(course.game);
  const seated = settings.house.map(
    (name) => all.find(({ team }) => team === name) ?? course.housePlayer(name),
  );
  const lacking = Math.max(0, Math.min(...settings.tableSizes) - uploads.length - seated.length);
  const house = [...seated, ...all.filter((player) => !seated.includes(player)).slice(0, lacking)];
  const tableSizes = settings.tableSizes.filter((size) => size <= uploads.length + house.length);
  return tableSizes.length > 0 ? { uploads, house, tableSizes, hash } : undefined;
}

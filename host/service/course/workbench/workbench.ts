import { submissionOf } from "../../../../validator/intake/submission.js";
import { compile, type Compiled, diagnosticsOn } from "../../../players/compile.js";
import type { Player } from "../../../players/player.js";
import type { Pool } from "../../../runner/pool.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import { Refused, type Team } from "../types.js";
import { planComparison } from "./comparison.js";
import type { Revision } from "./draft.js";
import { DraftActions, hashOf, settledModules } from "./draft-actions.js";
import type { Experiment, Work } from "./experiment.js";
import { ExperimentQueue } from "./experiment-queue.js";
import { addReplay, planGame } from "./games.js";
import { asFiles } from "./modules.js";
import type { ExperimentRequest, ExperimentSummary } from "./types.js";

/** What an open editor asks for every few seconds. */
export interface WorkbenchView {
  draftVersion: number;
  /** Of the server's time, in the last hour. */
  allowance: { usedMs: number; limitMs: number };
  /** The newest first, without the checks. */
  experiments: ExperimentSummary[];
}

/** The teams' drafts, and their experiments with them. All compiling and playing happens in the pool's processes. */
export class Workbench {
  readonly drafts: DraftActions;
  readonly queue: ExperimentQueue;
  /** It keeps them for all experiments, since a validator is slow to start. */
  readonly validators: Share;
  /** By team. A run usually follows the editor's check of the same text. */
  private readonly lastCompiled = new Map<string, { hash: string; compiled: Compiled }>();

  constructor(
    private readonly course: Course,
    private readonly pool: Pool,
  ) {
    this.validators = pool.openShare("experiment");
    this.drafts = new DraftActions(course, this.validators);
    this.queue = new ExperimentQueue(pool, () => this.allowanceMs);
  }

  view({ name }: Team): WorkbenchView {
    return {
      draftVersion: this.course.drafts.versionOf(name),
      allowance: { usedMs: this.queue.usedMs(name), limitMs: this.allowanceMs },
      experiments: this.queue
        .of(name)
        .flatMap(({ summary }) => (summary.request.kind === "check" ? [] : summary)),
    };
  }

  async start(team: Team, request: ExperimentRequest): Promise<Experiment> {
    return this.queue.add(team.name, request, await this.workFor(team, request));
  }

  experiment({ name }: Team, id: number): Experiment {
    const found = this.queue.of(name).find((experiment) => experiment.id === id);
    if (found) return found;
    throw new Refused(
      "not-found",
      "The server no longer has that result. It keeps only the last few, until it restarts.",
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.queue.close(), this.validators.close()]);
  }

  private get allowanceMs(): number {
    return 60_000 * this.course.practiceTerms.allowanceMinutes;
  }

  private async workFor(team: Team, request: ExperimentRequest): Promise<Work> {
    const { course, pool, drafts } = this;
    if (request.kind === "check")
      return async (experiment, share) => {
        await this.compile(experiment, settledModules(await drafts.of(team)), share);
      };

    const modules = settledModules(await drafts.of(team));
    if (request.kind === "comparison") {
      const compare = planComparison(course, pool, team, request);
      return async (experiment, share) => {
        const player = await this.compile(experiment, modules, share);
        if (player) await compare(experiment, share, player);
      };
    }
    const plan = planGame(course, request);
    return async (experiment, share) => {
      experiment.stopping.signal.addEventListener("abort", () => void share.close());
      const player = await this.compile(experiment, modules, share);
      if (player) await addReplay(experiment, share, plan(player), player);
    };
  }

  private async compile(
    experiment: Experiment,
    modules: readonly Revision[],
    share: Share,
  ): Promise<Player | undefined> {
    const { team } = experiment;
    const { game, settings } = this.course;
    const hash = hashOf(modules);
    const last = this.lastCompiled.get(team);
    const compiled =
      last?.hash === hash
        ? last.compiled
        : await compile(game, submissionOf(team, asFiles(modules)), team, {
            validate: (request) => share.validate(request, this.validators),
          });
    this.lastCompiled.set(team, { hash, compiled });
    experiment.result = {
      revisions: modules.map(({ revision }) => revision),
      diagnostics: diagnosticsOn(settings.limits.clock, compiled.diagnostics),
    };
    return compiled.player && { ...compiled.player, team };
  }
}

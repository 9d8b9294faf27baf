import { existsSync } from "node:fs";
import { join } from "node:path";
import { inOrder } from "../../base/in-order.js";
import { sum } from "../../base/lists.js";
import { secretSeed } from "../../base/secret-seed.js";
import { UsageError } from "../../base/usage-error.js";
import { sameEngine } from "../../base/version.js";
import { Random } from "../../engine/public/random.js";
import type { Player } from "../../players/player.js";
import type { Job } from "../job.js";
import { missingNotes, unfinishedNote } from "../regrade/counted.js";
import { RegradeFolder } from "../regrade/regrade-folder.js";
import type { Attempt } from "../tournament/attempt.js";
import { notFinished, resultOf } from "../tournament/result.js";
import type { StoredPlayer } from "../tournament/run/format.js";
import { DamagedManifest } from "../tournament/run/json-files.js";
import { JOURNAL, RESULT, RunFolder } from "../tournament/run/run-folder.js";
import { auditJournal } from "./audit.js";
import { auditRegrade } from "./audit-regrade.js";
import { Findings, type Verification } from "./findings.js";
import { Replayer } from "./play-again.js";
import type { Selection } from "./recorded-line.js";
import { resultDifferences } from "./saved-result.js";

/**
 * Checks a finished run, and its regrades, against their seeds and their players. With `sample`, only so many games
 * of each are played again.
 */
export async function verifyRun(job: Job, path: string, sample?: number): Promise<Verification> {
  const verifier = new Verifier(job, sample);
  const run = await verifier.unlessDamaged(RunFolder.open(path));
  if (run) await verifier.check(run);
  return verifier.findings.result();
}

class Verifier {
  readonly findings = new Findings();
  private readonly toPlay: { replayer: Replayer; selection: Selection }[] = [];

  constructor(
    private readonly job: Job,
    private readonly sample: number | undefined,
  ) {}

  async check(run: RunFolder): Promise<void> {
    const { versions, excluded } = run.manifest;
    if (!sameEngine(versions.v8)) {
      this.job.notice(
        `The run was played under Node ${versions.node}, and this is ${process.versions.node}. ` +
          "A player that uses functions such as Math.pow may move differently here.",
      );
    }
    const players: (Player | undefined)[] = [];
    for (const player of run.manifest.players) players.push(await this.checkBundle(run, player));
    for (const { team, bundleHash } of excluded)
      if (bundleHash) await this.checkBundle(run, { team, bundleHash });
    if (!RunFolder.isRun(run.path))
      return this.findings.add({ kind: "journal", message: "The journal is missing." });

    const attempt = await this.checkTournament(run, players);
    const numbers = attempt.canBePlayed ? await RegradeFolder.numbersIn(run) : [];
    for (const note of missingNotes(numbers)) this.job.notice(note);
    for (const number of numbers) {
      const folder = await this.unlessDamaged(RegradeFolder.open(run, number));
      if (folder) await this.checkRegrade(folder, attempt, players);
    }
    await this.playAgain();
  }

  async unlessDamaged<Folder>(opening: Promise<Folder>): Promise<Folder | undefined> {
    try {
      return await opening;
    } catch (error) {
      if (!(error instanceof DamagedManifest)) throw error;
      this.findings.add({ kind: "manifest", message: error.message });
      return undefined;
    }
  }

  private async checkTournament(run: RunFolder, players: readonly (Player | undefined)[]): Promise<Attempt> {
    const { job, findings } = this;
    const saved = await run.savedResult();
    const { attempt, selections } = await auditJournal(run, findings, {
      mayBeUnfinished: saved === undefined,
      isSampled: sampler(this.sample),
      onLine: (done, total) => job.progress({ stage: "refereeing", done, total }),
    });
    const isWhole = attempt.canBePlayed && attempt.isComplete;
    if (saved === undefined && findings.isEmpty) {
      if (!isWhole) throw notFinished(run);
      const message = `${RESULT} is missing. The run's tournament command writes it again.`;
      findings.add({ kind: "standings", message });
    } else if (saved !== undefined && isWhole) {
      for (const difference of resultDifferences(saved, resultOf(run.manifest, attempt)))
        findings.add(difference);
    }
    this.select(new Replayer(run, players), selections);
    return attempt;
  }

  private async checkRegrade(
    folder: RegradeFolder,
    attempt: Attempt,
    players: readonly (Player | undefined)[],
  ): Promise<void> {
    const { run, number, manifest } = folder;
    if (!manifest.result && !manifest.counted) return this.job.notice(unfinishedNote(folder));
    if (!existsSync(join(folder.path, JOURNAL)))
      return this.findings.add({ kind: "journal", message: `The journal of regrade ${number} is missing.` });
    const replayer = new Replayer(run, [...players, await this.checkBundle(run, manifest.player)]);
    this.select(replayer, await auditRegrade(folder, attempt, this.findings, sampler(this.sample)));
  }

  /** Undefined if its bundle is not the recorded one. */
  private async checkBundle<Stored extends Pick<StoredPlayer, "team" | "bundleHash">>(
    run: RunFolder,
    player: Stored,
  ): Promise<(Stored & Pick<Player, "bundle">) | undefined> {
    try {
      return { ...player, bundle: await run.bundleOf(player) };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.findings.add({ kind: "bundle", message: error.message, team: player.team });
      return undefined;
    }
  }

  private select(replayer: Replayer, selections: readonly Selection[]): void {
    for (const selection of selections) this.toPlay.push({ replayer, selection });
  }

  private playAgain(): Promise<void> {
    const { job, findings, toPlay } = this;
    const total = sum(toPlay.map(({ selection }) => selection.size));
    return job.pool.withShare(job, async (share) => {
      const replays = inOrder(toPlay, share.width, ({ replayer, selection }) =>
        replayer.replay(selection, share),
      );
      for await (const results of replays) {
        for (const result of results) {
          if ("isTakenAsGiven" in result) {
            findings.takenAsGiven++;
            continue;
          }
          findings.played++;
          if (result.difference) findings.add(result.difference, result.label);
        }
        job.progress({ stage: "playing", done: findings.played + findings.takenAsGiven, total });
      }
    });
  }
}

/** Picks exactly `sample` of the games as they pass, each as likely as the others, and in a way that nobody can foresee. */
function sampler(sample = Infinity): (games: number) => boolean {
  const random = new Random(secretSeed());
  let [seen, picked] = [0, 0];
  return (games) => {
    const isPicked = random.below(Math.max(1, games - seen++)) < sample - picked;
    if (isPicked) picked++;
    return isPicked;
  };
}

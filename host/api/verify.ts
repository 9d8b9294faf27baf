import { messageOf } from "../../sandbox/host-error.js";
import { sum } from "../base/lists.js";
import { Random } from "../engine/random.js";
import type { Attempt } from "../contest/tournament/attempt.js";
import { notFinished, resultOf } from "../contest/tournament/result.js";
import { DamagedManifest, RESULT, RunFolder } from "../contest/tournament/run/run-folder.js";
import { UsageError } from "../base/usage-error.js";
import { type Audit, auditJournal } from "../contest/verification/audit.js";
import { Findings, type Verification } from "../contest/verification/findings.js";
import { Replayer } from "../contest/verification/play-again.js";
import { resultDifferences } from "../contest/verification/saved-result.js";
import { sameEngine } from "../base/version.js";
import { inOrder } from "../base/in-order.js";
import type { Player } from "../players/player.js";
import type { Runner } from "../runner/types.js";
import { secretSeed } from "../base/secret-seed.js";
import type { Job } from "../contest/job.js";

/** Checks a finished run against its seed and its players. With `sample`, only so many games are played again. */
export async function runVerify(job: Job, path: string, sample?: number): Promise<Verification> {
  const findings = new Findings();
  let run: RunFolder;
  try {
    run = await RunFolder.open(path);
  } catch (error) {
    if (!(error instanceof DamagedManifest)) throw error;
    findings.add({ kind: "manifest", message: error.message });
    return findings.result();
  }
  const saved = await run.savedResult();
  if (!sameEngine(run.manifest.versions.v8)) {
    job.notice(
      `The run was played under Node ${run.manifest.versions.node}, and this is ${process.versions.node}. ` +
        "A player that uses functions such as Math.pow may move differently here.",
    );
  }

  const players = await checkBundles(run, findings);
  if (!RunFolder.isRun(path)) {
    findings.add({ kind: "journal", message: "The journal is missing." });
    return findings.result();
  }
  const audit = await auditJournal(run, findings, {
    mayBeUnfinished: saved === undefined,
    isSampled: sampler(sample),
    onLine: (done, total) => job.progress({ stage: "refereeing", done, total }),
  });
  if (saved === undefined && findings.isEmpty) {
    if (!isWhole(audit.attempt)) throw notFinished(run);
    findings.add({
      kind: "standings",
      message: `${RESULT} is missing. The run's tournament command writes it again.`,
    });
  } else if (saved !== undefined && isWhole(audit.attempt)) {
    for (const difference of resultDifferences(saved, resultOf(run.manifest, audit.attempt)))
      findings.add(difference);
  }
  const replayer = new Replayer(run, audit.attempt, players);
  await job.pool.withShare(job, (share) => playAgain(job, share, replayer, audit, findings));
  return findings.result();
}

const isWhole = (attempt: Attempt): boolean => attempt.canBePlayed && attempt.isComplete;

/** The players, with a gap for each whose bundle is not the recorded one. */
async function checkBundles(run: RunFolder, findings: Findings): Promise<(Player | undefined)[]> {
  const read = (team: string, bundleHash: string): Promise<Player["bundle"] | undefined> =>
    run.bundleOf({ team, bundleHash }).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      findings.add({ kind: "bundle", message: messageOf(error), team });
      return undefined;
    });
  const players: (Player | undefined)[] = [];
  for (const player of run.manifest.players) {
    const bundle = await read(player.team, player.bundleHash);
    players.push(bundle && { ...player, bundle });
  }
  for (const { team, bundleHash } of run.manifest.excluded) if (bundleHash) await read(team, bundleHash);
  return players;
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

async function playAgain(
  job: Job,
  runner: Runner,
  replayer: Replayer,
  { selections }: Audit,
  findings: Findings,
): Promise<void> {
  const total = sum(selections.map(({ places }) => places.length));
  for await (const results of inOrder(selections, runner.width, (selection) =>
    replayer.replay(selection, runner),
  )) {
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
}

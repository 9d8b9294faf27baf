import { readUserFile, writeUserFile } from "../base/user-file.js";
import { UsageError } from "../base/usage-error.js";
import { type Pair, type Ranking, rankWorks, type Works } from "../contest/copying/ranking.js";
import { copyingPage, copyingReport } from "../contest/copying/report.js";
import { MAX_ROSTER_BYTES, parseRoster } from "../contest/grading/roster.js";
import type { Job } from "../contest/job.js";
import { findClass } from "./class/check-class.js";
import { type Read, requireCode, under, WorkReader } from "./class/read-works.js";
import type { SimilarOptions } from "./options.js";
import type { SimilarPair, SimilarResult } from "./results.js";
import { requirePlace } from "./submissions.js";

export async function runSimilar(
  job: Job,
  paths: readonly string[],
  options: SimilarOptions,
): Promise<SimilarResult> {
  if (paths.length === 0) throw new UsageError("No submission was given.");
  const { roster: rosterPath, config, out } = options;
  const rosterFile =
    rosterPath === undefined ? undefined : readUserFile(rosterPath, "roster", MAX_ROSTER_BYTES);
  const works = await readWorks(job, paths, options);
  const names = works.teams.map(({ name }) => name);
  const roster = rosterFile && parseRoster(rosterFile, rosterPath ?? "", names);
  for (const warning of roster?.warnings ?? []) job.notice(`warning: ${warning}`);

  const ranking = await rankWorks(works, roster?.students ?? [], job.signal);
  if (out !== undefined) {
    const report = await copyingReport(ranking, job.game.title, roster?.titles ?? new Map());
    const inputs = [paths, options.base, options.earlier, rosterPath, config].flat();
    writeUserFile(
      out,
      copyingPage(report),
      inputs.filter((input) => typeof input === "string"),
    );
  }
  return resultOf(job, ranking);
}

async function readWorks(job: Job, paths: readonly string[], options: SimilarOptions): Promise<Works> {
  // Every path is looked up first, so that a wrong one is reported before the long work.
  const { submissions } = await findClass(job, paths);
  const years = await Promise.all(
    [options.earlier ?? []].flat().map(async (path) => ({ path, ...(await findClass(job, [path])) })),
  );
  const given = await Promise.all(
    [options.base ?? []].flat().map(async (name) => ({ name, submission: await requirePlace(name) })),
  );
  return job.pool.withShare(job, async (share) => {
    const reader = new WorkReader(job, share);
    const base = await reader.whole(given);
    for (const read of base) requireCode(`The base code ${read.name}`, [read]);
    const teams = await reader.class(submissions);
    requireCode(paths.join(", "), teams);
    const earlier: Read[] = [];
    for (const { path, submissions: found } of years) {
      const reads = await reader.class(found);
      requireCode(`The earlier work ${path}`, reads);
      earlier.push(...under(path, reads));
    }
    return reader.works({ teams, earlier, base });
  });
}

function resultOf({ game }: Job, ranking: Ranking): SimilarResult {
  const { teams, pairs, leaguePairs, outside, medianClosest, notes } = ranking;
  const named = ({ left, right, similarity, tokens }: Pair): SimilarPair => ({
    teams: [left.name, right.name],
    similarity,
    tokens,
  });
  return {
    game: game.name,
    teams,
    pairs: pairs.map(named),
    leaguePairs: leaguePairs.map(named),
    outside: outside
      .map(named)
      .map(({ teams: [team, source], ...figures }) => ({ team, source, ...figures })),
    medianClosest,
    notes,
  };
}

import { collect, inOrder } from "../../base/in-order.js";
import { sum } from "../../base/lists.js";
import type { Job } from "../job.js";
import { type Exam, Examiner } from "./examiner.js";
import type { Examined } from "./verdict.js";

/** Puts those that have a player through the suite. */
export function examineAll(
  job: Job,
  submissions: readonly Examined[],
  { suite, seed }: Pick<Exam, "suite" | "seed">,
): Promise<Examined[]> {
  const total = submissions.filter(({ player }) => player).length * sum(suite.map(({ games }) => games));
  let done = 0;
  const onGames = (count: number): void =>
    job.progress({ stage: "qualifying", done: (done += count), total });
  const exam = { game: job.game, suite, seed, budgetMs: job.settings.qualificationMs, onGames };
  return job.pool.withShare(job, (share) =>
    collect(
      inOrder(submissions, share.width, async (submission) => {
        if (!submission.player) return submission;
        const examination = await new Examiner(exam, submission.player, share).examine();
        job.log.info({ team: submission.team, time: examination.time }, "examined");
        return { ...submission, examination };
      }),
    ),
  );
}

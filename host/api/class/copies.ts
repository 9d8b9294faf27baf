// Which of a team's submissions counts, where a course site hands out several.
import { sameName } from "../../../validator/intake/names.js";
import { UsageError } from "../../base/usage-error.js";
import type { CheckedSubmission } from "../submissions.js";

export interface Choice<Each = CheckedSubmission> {
  submissions: Each[];
  passedOver: { submission: Each; reason: string }[];
}

export function chooseCopies<Each extends CheckedSubmission>(checked: readonly Each[]): Choice<Each> {
  const passedOver: Choice<Each>["passedOver"] = [];
  function keep(submissions: readonly Each[], why: Reason): Each[] {
    return submissions.filter((submission, index) => {
      const reason = why(submission, submissions, index);
      if (reason !== undefined) passedOver.push({ submission, reason });
      return reason === undefined;
    });
  }
  return { submissions: keep(keep(checked, outdated), repeated), passedOver };
}

type Reason = (
  submission: CheckedSubmission,
  all: readonly CheckedSubmission[],
  index: number,
) => string | undefined;

/** Only a sender's own upload replaces one. Otherwise anybody could replace another team's player. */
const outdated: Reason = ({ sent, team }, all) => {
  if (!sent) return undefined;
  const own = all.filter((other) => other.sent?.sender === sent.sender);
  const timeOf = (other: CheckedSubmission): number => other.sent?.time ?? NaN;
  if (own.some((other) => timeOf(other) > sent.time && (team === null || isOf(team, other))))
    return "its sender has a newer upload";
  // A newer upload with no main module is kept, since it may be a failed resubmission, and needs its reason.
  const isBeside = team === null && own.some((other) => other.team !== null && !(timeOf(other) < sent.time));
  return isBeside ? "its sender's player is in another upload" : undefined;
};

/** Moodle gives each member of a group the group's files, and elsewhere each member may hand them in. */
const repeated: Reason = (submission, all, index) => {
  const { sent, team, player } = submission;
  if (!sent || team === null) return undefined;
  const isSame = (other: CheckedSubmission): boolean =>
    (player !== undefined && other.player?.sourceHash === player.sourceHash) ||
    contentsOf(other) === contentsOf(submission);
  const hasTwin = all.some(
    (other, place) => (place < index || !other.sent) && isOf(team, other) && isSame(other),
  );
  return hasTwin ? `a copy of what was taken for ${team}` : undefined;
};

const isOf = (team: string, submission: CheckedSubmission): boolean => sameName(submission.team ?? "", team);
const contentsOf = ({ files }: CheckedSubmission): string => [...files.values()].sort().join();

export function requireOneEach(submissions: readonly CheckedSubmission[]): void {
  const clashes = submissions.flatMap(({ team, path }, index) => {
    const earlier = submissions.slice(0, index).find((other) => team !== null && isOf(team, other));
    return earlier ? [`Team ${team ?? ""} has two submissions: ${earlier.path} and ${path}.`] : [];
  });
  if (clashes.length > 0)
    throw new UsageError(`${clashes.join("\n")}\nRemove the one that should not count.`);
}

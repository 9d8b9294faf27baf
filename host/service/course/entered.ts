// Which upload plays for a team. No I/O.
import type { Team, Terms, Upload } from "./types.js";

export function deadlineFor({ extension }: Team, kind: Upload["kind"], { deadlines }: Terms): string | null {
  const general = deadlines[kind];
  return general !== null && extension !== null && extension > general ? extension : general;
}

const minuteOf = (instant: string): number => Math.floor(Date.parse(instant) / 60_000);

/**
 * People read "23:59" as that whole minute. It follows the deadline as that is now, so an extension also covers
 * uploads already made.
 */
export function isLate(upload: Upload, team: Team, terms: Terms): boolean {
  const deadline = deadlineFor(team, upload.kind, terms);
  return deadline !== null && minuteOf(upload.createdAt) > minuteOf(deadline);
}

/** Those in time or accepted: final ones before optional ones, and then the newest first. */
export function countingUploads(uploads: readonly Upload[], team: Team, terms: Terms): Upload[] {
  return uploads
    .filter((upload) => upload.isLateAccepted || !isLate(upload, team, terms))
    .sort((a, b) => Number(b.kind === "final") - Number(a.kind === "final") || b.id - a.id);
}

export function enteredUpload(uploads: readonly Upload[], team: Team, terms: Terms): Upload | undefined {
  if (team.pinnedId !== null) return uploads.find(({ id }) => id === team.pinnedId);
  return countingUploads(uploads, team, terms).find(
    ({ status }) => terms.lastUploadCounts || status === "qualified",
  );
}

/** The entered upload, and those that would take its place if they qualified. */
export function contenders(uploads: readonly Upload[], team: Team, terms: Terms): Upload[] {
  const entered = enteredUpload(uploads, team, terms);
  if (team.pinnedId !== null) return entered ? [entered] : [];
  const counting = countingUploads(uploads, team, terms);
  return entered ? counting.slice(0, counting.indexOf(entered) + 1) : counting;
}

/** Whether a tournament must wait before it can know what becomes of this upload. */
export const isPending = ({ needsVerdict, status, bundleHash }: Upload): boolean =>
  needsVerdict || (status === "qualified" && bundleHash === null);

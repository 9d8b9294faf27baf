// Whether an upload will play, and why, in a sentence. No I/O.
import { countingUploads, enteredUpload } from "./entered.js";
import type { Team, Terms, Upload } from "./types.js";

export interface Outlook {
  /** null while that depends on its verdict. */
  willPlay: boolean | null;
  sentence: string;
}

const wont = (why: string): Outlook => ({ willPlay: false, sentence: `It will not play, since ${why}.` });

export function outlookOf(upload: Upload, uploads: readonly Upload[], team: Team, terms: Terms): Outlook {
  const entered = enteredUpload(uploads, team, terms);
  if (entered?.id === upload.id) return enteredOutlook(upload, team, terms);
  if (entered && team.pinnedId !== null) return wont(`the staff have pinned upload ${entered.id}`);

  const order = countingUploads(uploads, team, terms).map(({ id }) => id);
  const instead = entered ? `. Upload ${entered.id} stays entered` : "";
  if (!order.includes(upload.id))
    return wont(
      `it came after the deadline for ${upload.kind} uploads, and the staff have not accepted it${instead}`,
    );
  if (!upload.needsVerdict && upload.status !== "qualified") return wont(`${failureOf(upload)}${instead}`);
  if (entered && order.indexOf(entered.id) < order.indexOf(upload.id))
    return wont(
      entered.kind === upload.kind
        ? `upload ${entered.id} is newer`
        : `it is optional, and upload ${entered.id} is final`,
    );
  return { willPlay: null, sentence: "It will play if it qualifies." };
}

function enteredOutlook(upload: Upload, { pinnedId }: Team, { lastUploadCounts }: Terms): Outlook {
  const why =
    pinnedId !== null
      ? "the staff have pinned it"
      : lastUploadCounts
        ? `the last ${upload.kind} upload counts in this course, even if it fails`
        : `it is the newest qualified ${upload.kind} upload`;
  if (upload.needsVerdict) return { willPlay: null, sentence: `It will play if it qualifies, since ${why}.` };
  if (upload.status === "qualified") return { willPlay: true, sentence: `It will play, since ${why}.` };
  return { willPlay: false, sentence: `The team has no player: ${failureOf(upload)}, and ${why}.` };
}

function failureOf({ status, problem }: Upload): string {
  if (problem !== null) return "the server could not qualify it";
  return status === "rejected" ? "it does not compile" : "it did not qualify";
}

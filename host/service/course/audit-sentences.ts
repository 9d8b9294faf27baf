// The audit log in sentences. They are made as it is read, so the entries of every release have them.
import { isDeepStrictEqual } from "node:util";
import { parse } from "jsonc-parser";
import { listed } from "../../base/show.js";
import { isObject } from "../../engine/data.js";
import type { Audit, AuditEntry } from "./store/audit.js";
import type { Terms } from "./types.js";

export type ToldEntry = AuditEntry & { sentence: string };

/** What the actor did, by "action: detail". The first that fits is taken. */
const WORDINGS: [pattern: RegExp, wording: string][] = [
  [/^upload: /, "handed in "],
  [/^late upload: (.*) is accepted$/, "accepted the late $1"],
  [/^late upload: (.*) is no longer accepted$/, "took back the acceptance of $1"],
  [/^retry: (.*)/, "had $1 tried again"],
  [/^extension: (.*): none$/, "took away the extension of $1"],
  [/^extension: (.*): /, "gave $1 an extension until "],
  [/^pin: (.*): none$/, "unpinned the upload of $1"],
  [/^pin: (.*): (.*)/, "pinned $2 of $1"],
  [/^new link: /, "made a new link for "],
  [/^shut out: /, "ended the links of "],
  [/^staff: new token /, "made a link "],
  [/^staff: (.*) is removed$/s, "removed $1 from the staff"],
  [/^staff: (.*) is (an? \w+)$/s, "made $1 $2"],
  [/^house player: (.*) is (\w+)$/, "$2 the player $1"],
  [/^roster: /, "imported a roster of "],
  [/^practice: /, "set the practice terms: "],
  [/^curve: /, "set the curve of "],
  [/^override: (tournament \d+), ((?:(?!, because: ).)*): taken back/s, "took back the override of $2 in $1"],
  [/^override: (tournament \d+), (.*?): /s, "set the grade of $2 in $1 to "],
  [/^tournament: (\d+) is the one that counts/, "marked tournament $1 as the one that counts"],
  [/^tournament: (\d+) no longer counts/, "took the mark that it counts off tournament $1"],
  [/^tournament: (\d+) does not wait/, "had tournament $1 begin without waiting"],
  [/^(tournament|regrade): (\d+(?: \(.*?\))?) is withdrawn/, "withdrew $1 $2"],
  [/^(tournament|regrade): (\d+(?: \(.*?\))?) is undone/, "undid $1 $2"],
  [/^(tournament|regrade): (\d+(?: \(.*?\))?) is (\w+)/, "$3 $1 $2"],
  [/^[^:]+: /, "noted: "],
];

/** Times in a sentence are ISO 8601, for the page to put into the reader's zone. */
export function told(audit: Audit, entry: AuditEntry): ToldEntry {
  const sentence = `${entry.actor.replace(/^(staff|team) /, "")} ${deedOf(audit, entry)}`;
  return { ...entry, sentence: sentence.endsWith(".") ? sentence : `${sentence}.` };
}

function deedOf(audit: Audit, entry: AuditEntry): string {
  const { action, detail } = entry;
  if (action === "terms") return termsSet(JSON.parse(detail) as Terms);
  if (action === "settings") return settingsChanged(audit.previous(entry)?.detail ?? "{}", detail);
  const line = `${action}: ${detail}`;
  const wording = WORDINGS.find(([pattern]) => pattern.test(line));
  return wording ? line.replace(...wording) : line;
}

function termsSet({ title, deadlines, lastUploadCounts }: Terms): string {
  const dates = Object.entries(deadlines).map(
    ([kind, due]) => `${kind} uploads ${due === null ? "have no deadline" : `are due on ${due}`}`,
  );
  return `set the terms of "${title}": ${listed([...dates, `the last ${lastUploadCounts ? "" : "qualified "}upload counts`])}`;
}

function settingsChanged(oldText: string, text: string): string {
  const [before, after] = [new Map(leavesOf(parse(oldText))), new Map(leavesOf(parse(text)))];
  const changes = [...new Set([...after.keys(), ...before.keys()])]
    .filter((name) => !isDeepStrictEqual(before.get(name), after.get(name)))
    .map((name) => `${name} to ${after.has(name) ? JSON.stringify(after.get(name)) : "its default"}`);
  return changes.length > 0 ? `set ${listed(changes, Infinity)}` : "saved the settings, with the same values";
}

function leavesOf(value: unknown, path: string[] = []): [name: string, value: unknown][] {
  return isObject(value) && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [[path.join("."), value]];
}

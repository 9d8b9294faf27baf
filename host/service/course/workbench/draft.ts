// A team's draft, and how edits change it. No I/O. The editor imports this too.
import { MAX_MODULES, MAX_SOURCE_BYTES, MEGABYTE } from "../../../../validator/limits.js";
import { groupBy, sum } from "../../../base/lists.js";

/** Of one module, before somebody must settle the conflict. */
const MAX_RIVALS = 8;

export interface Module {
  name: string;
  text: string;
}

/** Each text of a module has a `revision` of its own, which whoever writes it makes up. */
export interface Revision extends Module {
  revision: string;
}

/**
 * An edit takes the place of the revisions that its author has seen, and of no other. So if two people edit one
 * module at once, the draft has both their texts under that name. That is a conflict, until an edit replaces both.
 */
export interface Edit extends Omit<Revision, "text"> {
  /** null deletes the module. */
  text: string | null;
  replaces: string[];
}

export interface Draft {
  /** It rises with each change. */
  version: number;
  savedAt: string | null;
  modules: Revision[];
  /** The upload that it began from or was last handed in as, with null for the starter, and the hash of its texts then. */
  basis: { uploadId: number | null; hash: string };
}

/** An edit that is sent again changes nothing more. A module keeps its place in the list. */
export function withEdit(modules: readonly Revision[], { name, text, revision, replaces }: Edit): Revision[] {
  const isReplaced = (old: Revision): boolean => old.revision === revision || replaces.includes(old.revision);
  const kept = modules.filter((old) => !isReplaced(old));
  const place = modules.findIndex(isReplaced);
  // Two people who have made the same change have no conflict.
  if (text === null || kept.some((other) => other.name === name && other.text === text)) return kept;
  return kept.toSpliced(place < 0 ? kept.length : place, 0, { name, text, revision });
}

/** The names of the modules that have more than one text. */
export function conflictsIn(modules: readonly Module[]): string[] {
  return [...groupBy(modules, ({ name }) => name)].flatMap(([name, texts]) => (texts.length > 1 ? name : []));
}

export const TOO_MUCH_SOURCE = `A draft may have ${MAX_SOURCE_BYTES / MEGABYTE} MB of source, as an upload may.`;

/** The limit that a draft is past, in a sentence. A conflict alone never puts it past those of an upload. */
export function excessOf(modules: readonly Module[]): string | undefined {
  const byName = [...groupBy(modules, ({ name }) => name).values()];
  const bytesOf = ({ text }: Module): number => new TextEncoder().encode(text).length;
  if (byName.length > MAX_MODULES) return `A draft may have ${MAX_MODULES} modules, as an upload may.`;
  if (byName.some(({ length }) => length > MAX_RIVALS))
    return `A module may have ${MAX_RIVALS} conflicting texts. Settle the conflict first.`;
  return sum(byName.map((texts) => Math.max(...texts.map(bytesOf)))) > MAX_SOURCE_BYTES
    ? TOO_MUCH_SOURCE
    : undefined;
}

// What a team can do with its draft. Whatever would discard a whole text first sets the draft aside.
import { sha256 } from "../../../base/hash.js";
import { compareText } from "../../../base/lists.js";
import { listed, show } from "../../../base/show.js";
import { UsageError } from "../../../base/usage-error.js";
import type { Share } from "../../../runner/share.js";
import { addUpload } from "../actions.js";
import type { Course } from "../course.js";
import { withSafeNames } from "../file-names.js";
import type { EarlierDraft } from "../store/drafts.js";
import { type Actor, type Kind, Refused, type Team } from "../types.js";
import {
  conflictsIn,
  type Draft,
  type Edit,
  excessOf,
  type Module,
  type Revision,
  withEdit,
} from "./draft.js";
import { asFiles, isModuleName, modulesOf, starterModules } from "./modules.js";

export type Origin = { from: "starter" } | { from: "upload" | "earlier"; id: number };

export interface DraftView extends Omit<Draft, "basis"> {
  /** null for the starter. */
  basisId: number | null;
  /** Whether it differs from that. */
  isChanged: boolean;
  earlier: EarlierDraft[];
}

export function hashOf(modules: readonly Module[]): string {
  const sorted = modules.toSorted((a, b) => compareText(a.name, b.name));
  return sha256(JSON.stringify(sorted.map(({ name, text }) => [name, text])));
}

export class DraftActions {
  constructor(
    private readonly course: Course,
    private readonly validators: Share,
  ) {}

  /** Until a team saves one, its draft is its newest upload that compiled, or else the starter. */
  async of(team: Team): Promise<Draft> {
    const saved = this.course.drafts.get(team.name);
    if (saved) return saved;
    // An upload of format 1 that compiled has a fingerprint long before it has a stored player.
    const id = this.course.uploads.ofTeam(team).find(({ fingerprint }) => fingerprint !== null)?.id;
    return {
      version: 0,
      savedAt: null,
      ...(await this.contentOf(team, id ? { from: "upload", id } : { from: "starter" })),
    };
  }

  view({ name }: Team, { basis, ...draft }: Draft): DraftView {
    const isChanged = hashOf(draft.modules) !== basis.hash;
    return { ...draft, basisId: basis.uploadId, isChanged, earlier: this.course.drafts.earlier(name) };
  }

  edit(team: Team, edits: readonly Edit[]): Promise<Draft> {
    return this.change(team, (draft) => {
      const modules = edits.reduce(withEdit, draft.modules);
      requireStorable(modules);
      const deleted = draft.modules.find((old) => !modules.some(({ name }) => name === old.name))?.name;
      const settled = conflictsIn(draft.modules).find((name) => !conflictsIn(modules).includes(name));
      const before = deleted
        ? `deleting or renaming ${deleted}`
        : settled && `settling the conflict in ${settled}`;
      return { changes: { modules }, before };
    });
  }

  async open(team: Team, origin: Origin): Promise<Draft> {
    const changes = await this.contentOf(team, origin);
    const opened = {
      starter: "the starter",
      upload: `upload ${changes.basis.uploadId ?? 0}`,
      earlier: "an earlier draft",
    };
    return this.change(team, ({ modules, basis }) => ({
      changes,
      before: hashOf(modules) === basis.hash ? undefined : `opening ${opened[origin.from]}`,
    }));
  }

  /** Returns the upload's id. `version` is the one that the sender has seen. */
  async handIn(actor: Actor, team: Team, kind: Kind, version: number): Promise<number> {
    const unsaved = await this.of(team);
    return this.course.change(() => {
      const draft = this.course.drafts.get(team.name) ?? unsaved;
      if (draft.version !== version)
        throw new Refused(
          "conflict",
          "Somebody has just changed the draft, so it was not handed in. Look at it, and try again.",
        );
      const uploadId = addUpload(this.course, actor, team, kind, asFiles(settledModules(draft)));
      this.save(team, draft, { changes: { basis: { uploadId, hash: hashOf(draft.modules) } } });
      return uploadId;
    }, team.name);
  }

  private async change(team: Team, make: (draft: Draft) => Change): Promise<Draft> {
    const unsaved = await this.of(team);
    // Read anew, since a teammate's edit may have come in meanwhile.
    const draft = this.course.drafts.get(team.name) ?? unsaved;
    return this.save(team, draft, make(draft));
  }

  private save({ name }: Team, draft: Draft, { changes, before }: Change): Draft {
    const changed = { ...draft, ...changes, version: draft.version + 1, savedAt: new Date().toISOString() };
    this.course.drafts.save(name, changed, before === undefined ? undefined : { draft, before });
    return changed;
  }

  private async contentOf(team: Team, origin: Origin): Promise<Pick<Draft, "modules" | "basis">> {
    const { course } = this;
    if (origin.from === "starter") return begunFrom(null, starterModules(course, team.name));
    if (origin.from === "upload")
      return begunFrom(origin.id, await modulesOf(course, course.uploadOf(team, origin.id), this.validators));
    const earlier = course.drafts.earlierDraft(team.name, origin.id);
    if (!earlier) throw new Refused("not-found", `${team.name} has no earlier draft ${origin.id}.`);
    return { modules: earlier.modules, basis: earlier.basis };
  }
}

interface Change {
  changes: Partial<Draft>;
  /** If given, the draft is first set aside, under these words. */
  before?: string | undefined;
}

/** Its modules, for whatever needs one text of each. */
export function settledModules({ modules }: Draft): Revision[] {
  const conflicts = conflictsIn(modules);
  if (conflicts.length > 0)
    throw new Refused("conflict", `Settle the conflict in ${listed(conflicts)} first.`);
  return modules;
}

/** These revisions follow from the texts, so a draft that was never saved has the same ones for every teammate. */
function begunFrom(uploadId: number | null, modules: readonly Module[]): Pick<Draft, "modules" | "basis"> {
  return {
    modules: modules.map((module) => ({ ...module, revision: hashOf([module]) })),
    basis: { uploadId, hash: hashOf(modules) },
  };
}

function requireStorable(modules: readonly Module[]): void {
  const excess = excessOf(modules);
  if (excess) throw new Refused("too-large", excess);
  if (modules.length === 0) throw new UsageError("A draft needs a module.");
  const names = [...new Set(modules.map(({ name }) => name))];
  const safe = withSafeNames(asFiles(names.map((name) => ({ name, text: "" }))));
  const odd = names.find((name, index) => name !== safe[index]?.name || !isModuleName(name));
  if (odd !== undefined)
    throw new UsageError(`${show(odd)} cannot be a module's name. Give one that ends in .ts or .json.`);
}

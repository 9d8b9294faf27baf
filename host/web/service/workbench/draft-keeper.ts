// Keeps this page's copy of a draft in step with the server's. What was typed stays here until the server has it.
import { type Edit, type Module, type Revision, withEdit } from "../../../service/course/workbench/draft.js";
import type { DraftView } from "../../../service/course/workbench/draft-actions.js";

const SAVE_AFTER_MS = 600;
const RETRY_AFTER_MS = 2000;

export interface DraftServer {
  save(edits: Edit[]): Promise<DraftView>;
  /** Whether the same edits could be taken later. */
  mayPass(error: unknown): boolean;
}

export class DraftKeeper extends EventTarget {
  saved: DraftView | undefined;
  /** Why the last edits are not saved. */
  problem: string | undefined;
  /** They may have arrived, so they are sent again just as they were, which is harmless. */
  private sent: Edit[];
  private unsent: Edit[] = [];
  /** By name, the revision that this page wrote last. */
  private readonly written = new Map<string, string>();
  private saving: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `unsaved` is what an earlier page left. */
  constructor(
    private readonly server: DraftServer,
    unsaved: Edit[] = [],
  ) {
    super();
    this.sent = unsaved;
    for (const { name, revision } of unsaved) this.written.set(name, revision);
    if (unsaved.length > 0) this.saveAfter(0);
  }

  get unsaved(): Edit[] {
    return [...this.sent, ...this.unsent];
  }

  get modules(): Revision[] {
    return this.unsaved.reduce(withEdit, this.saved?.modules ?? []);
  }

  /** A module's texts, of which there are several in a conflict. This page's own is first. */
  textsOf(name: string): Revision[] {
    const isOwn = ({ revision }: Revision): number => Number(revision === this.written.get(name));
    return this.modules.filter((module) => module.name === name).sort((a, b) => isOwn(b) - isOwn(a));
  }

  /** Returns the new revision. A null text deletes. */
  write({ name, text }: Module | { name: string; text: null }, replaces: string[]): string {
    // randomUUID needs HTTPS, which a course on a classroom's network may lack.
    const revision = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.unsent = withJoined(this.unsent, { name, text, revision, replaces });
    this.written.set(name, revision);
    this.saveAfter(SAVE_AFTER_MS);
    this.announce();
    return revision;
  }

  /** Replies may overtake each other. */
  receive(draft: DraftView): void {
    if (this.saved && draft.version <= this.saved.version) return;
    this.saved = draft;
    this.announce();
  }

  /** Once it resolves, the server has all that was written. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    return (this.saving ??= this.sendAll().finally(() => (this.saving = undefined)));
  }

  private async sendAll(): Promise<void> {
    try {
      while (this.unsaved.length > 0) {
        if (this.sent.length === 0) [this.sent, this.unsent] = [this.unsent, []];
        const draft = await this.server.save(this.sent);
        [this.sent, this.problem] = [[], undefined];
        this.receive(draft);
      }
    } catch (error) {
      this.problem = (error as Error).message;
      if (this.server.mayPass(error)) this.saveAfter(RETRY_AFTER_MS);
      else [this.sent, this.unsent] = [[], this.unsaved.reduce(withJoined, [])];
      throw error;
    } finally {
      this.announce();
    }
  }

  private saveAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save().catch(() => undefined), ms);
  }

  private announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}

/** An edit takes in the unsent ones that it replaces, so that each keystroke does not add a whole text. */
function withJoined(unsent: Edit[], edit: Edit): Edit[] {
  const takenIn = unsent.filter(({ revision }) => edit.replaces.includes(revision));
  const replaces = edit.replaces.flatMap(
    (old) => takenIn.find(({ revision }) => revision === old)?.replaces ?? old,
  );
  return [...unsent.filter((other) => !takenIn.includes(other)), { ...edit, replaces }];
}

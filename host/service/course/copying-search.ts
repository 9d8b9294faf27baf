import { isDeepStrictEqual } from "node:util";
import { findSubmissions } from "../../../validator/class/find-submissions.js";
import { placeInMemory } from "../../../validator/class/place.js";
import { type NamedFile, submissionOf } from "../../../validator/intake/submission.js";
import { type Read, requireCode, under, WorkReader } from "../../api/class/read-works.js";
import { at } from "../../base/lists.js";
import { type Membership, rankWorks } from "../../contest/copying/ranking.js";
import { type CopyingReport, copyingReport } from "../../contest/copying/report.js";
import { backgroundJob } from "../../contest/job.js";
import type { Pool } from "../../runner/pool.js";
import type { Course } from "./course.js";
import type { EarlierWork } from "./store/earlier-works.js";
import { type Actor, Refused } from "./types.js";

type Kind = EarlierWork["kind"];

const KIND_NAMES = { base: "base code", earlier: "earlier work" };

/** All that a report follows from. */
interface Inputs {
  title: string;
  titles: [string, string][];
  roster: Membership[];
  uploads: { id: number; team: string }[];
  files: EarlierWork[];
}

/** Looks for copying among the teams' uploads, when staff ask. It keeps its last report, in memory. */
export class CopyingSearch {
  private readonly stopping = new AbortController();
  private last: { inputs: Inputs; report: CopyingReport } | undefined;
  /** Reading takes most of a search's time, so the next one reads only what is new. */
  private readonly readByTeam = new Map<string, { id: number; read: Read }>();
  private readByFile = new Map<string, Read[]>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly course: Course,
    private readonly pool: Pool,
  ) {}

  /** Of the course as it is once any earlier search has ended. There is one at a time, since each holds all the code. */
  report(): Promise<CopyingReport> {
    const report = this.queue.then(async () => {
      const inputs = this.inputs();
      if (!this.last || !isDeepStrictEqual(this.last.inputs, inputs))
        this.last = { inputs, report: await this.search(inputs) };
      return this.last.report;
    });
    this.queue = report.catch(() => undefined);
    return report;
  }

  /** It is read first, so that a wrong file is refused. Gives its id, and how many submissions it has. */
  async add(actor: Actor, kind: Kind, file: NamedFile): Promise<{ id: number; submissions: number }> {
    const { name, content } = file;
    const reads = await this.withReader((reader) => this.read(reader, kind, file));
    requireCode(name, reads);
    const { earlierWorks } = this.course;
    const { id } = this.course.act(actor, KIND_NAMES[kind], () => {
      if (earlierWorks.all().some((other) => other.name === name))
        throw new Refused("conflict", `There is a ${name} already. Rename this one, such as after its year.`);
      return { id: earlierWorks.add(name, kind, content), detail: `${name} is added` };
    });
    return { id, submissions: reads.length };
  }

  remove(actor: Actor, id: number): void {
    const { earlierWorks } = this.course;
    const work = earlierWorks.all().find((each) => each.id === id);
    // Somebody else has just removed it.
    if (!work) return;
    this.course.act(actor, KIND_NAMES[work.kind], () => {
      earlierWorks.remove(id);
      return { detail: `${work.name} is removed` };
    });
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.queue;
  }

  private inputs(): Inputs {
    const { course } = this;
    return {
      title: course.terms.title,
      titles: [...course.titles],
      roster: course.roster.map(({ team, league }) => ({ team, league })),
      uploads: course.people
        .teams()
        .flatMap((team) => course.entered(team) ?? course.uploads.ofTeam(team)[0] ?? [])
        .map(({ id, team }) => ({ id, team })),
      files: course.earlierWorks.all(),
    };
  }

  private async search({ title, titles, roster, uploads, files }: Inputs): Promise<CopyingReport> {
    const works = await this.withReader(async (reader) => {
      const teams = await this.readUploads(reader, uploads);
      return reader.works({ teams, ...(await this.readFiles(reader, files)) });
    });
    return copyingReport(await rankWorks(works, roster, this.stopping.signal), title, new Map(titles));
  }

  private async readUploads(reader: WorkReader, uploads: Inputs["uploads"]): Promise<Read[]> {
    const unread = uploads.filter(({ id, team }) => this.readByTeam.get(team)?.id !== id);
    const reads = await reader.teams(
      unread.map(({ id, team }) => ({
        name: team,
        load: () => submissionOf(team, this.course.uploads.files(id)),
      })),
    );
    unread.forEach(({ id, team }, index) => this.readByTeam.set(team, { id, read: at(reads, index) }));
    return uploads.flatMap(({ team }) => this.readByTeam.get(team)?.read ?? []);
  }

  private async readFiles(reader: WorkReader, files: EarlierWork[]): Promise<Record<Kind, Read[]>> {
    const byKind: Record<Kind, Read[]> = { base: [], earlier: [] };
    const kept = new Map<string, Read[]>();
    for (const { id, name, kind, addedAt } of files) {
      // SQLite may give a removed file's id to the next.
      const key = `${id} ${addedAt}`;
      const content = this.readByFile.has(key) ? undefined : this.course.earlierWorks.content(id);
      const reads = content
        ? await this.read(reader, kind, { name, content })
        : (this.readByFile.get(key) ?? []);
      kept.set(key, reads);
      byKind[kind].push(...reads);
    }
    this.readByFile = kept;
    return byKind;
  }

  private async read(reader: WorkReader, kind: Kind, file: NamedFile): Promise<Read[]> {
    const place = placeInMemory(file);
    if (kind === "base") return reader.whole([{ name: file.name, submission: place }]);
    const { submissions } = await findSubmissions(place, this.course.game.contract.parameterModule);
    return under(file.name, await reader.class(submissions));
  }

  private withReader<Result>(work: (reader: WorkReader) => Promise<Result>): Promise<Result> {
    const { game, settings } = this.course;
    const job = backgroundJob({
      game,
      settings,
      pool: this.pool,
      priority: "slowUpload",
      signal: this.stopping.signal,
    });
    return this.pool.withShare(job, (share) => work(new WorkReader(job, share)));
  }
}

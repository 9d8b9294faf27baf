import { isDeepStrictEqual } from "node:util";
import { findSubmissions } from "../../../validator/class/find-submissions.js";
import { placeInMemory } from "../../../validator/class/place.js";
import { type NamedFile, submissionOf } from "../../../validator/intake/submission.js";
import { type Read, requireCode, under, WorkReader } from "../../api/class/read-works.js";
import { type Membership, rankWorks } from "../../contest/copying/ranking.js";
import { type CopyingReport, copyingReport } from "../../contest/copying/report.js";
import { backgroundJob } from "../../contest/job.js";
import type { Pool } from "../../runner/pool.js";
import type { Course } from "./course.js";
import type { EarlierWork } from "./store/earlier-works.js";
import { type Actor, Refused } from "./types.js";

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
  async add(
    actor: Actor,
    kind: EarlierWork["kind"],
    file: NamedFile,
  ): Promise<{ id: number; submissions: number }> {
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
      roster: (course.records.get("roster") ?? []).map(({ team, league }) => ({ team, league })),
      uploads: course.people
        .teams()
        .flatMap((team) => course.entered(team) ?? course.uploads.ofTeam(team)[0] ?? [])
        .map(({ id, team }) => ({ id, team })),
      files: course.earlierWorks.all(),
    };
  }

  private async search({ title, titles, roster, uploads, files }: Inputs): Promise<CopyingReport> {
    const { course } = this;
    const works = await this.withReader(async (reader) => {
      const given: Record<EarlierWork["kind"], Read[]> = { base: [], earlier: [] };
      for (const { id, name, kind } of files) {
        const content = course.earlierWorks.content(id);
        if (content) given[kind].push(...(await this.read(reader, kind, { name, content })));
      }
      const teams = await reader.teams(
        uploads.map(({ id, team }) => ({
          name: team,
          load: () => submissionOf(team, course.uploads.files(id)),
        })),
      );
      return reader.works({ teams, ...given });
    });
    return copyingReport(await rankWorks(works, roster, this.stopping.signal), title, new Map(titles));
  }

  private async read(reader: WorkReader, kind: EarlierWork["kind"], file: NamedFile): Promise<Read[]> {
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

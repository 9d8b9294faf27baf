// Has the validator tokenise all that a search for copying compares.
import type { Found } from "../../../validator/class/uploads.js";
import { foldName } from "../../../validator/intake/names.js";
import type { Submission } from "../../../validator/intake/submission.js";
import type { Reach } from "../../../validator/tokens/types.js";
import type { Validation } from "../../../validator/types.js";
import { collect, inOrder } from "../../base/in-order.js";
import { groupBy } from "../../base/lists.js";
import { UsageError } from "../../base/usage-error.js";
import { type NamedSubmission, publicPlayers, starterOf } from "../../contest/copying/public-code.js";
import type { Work, Works } from "../../contest/copying/ranking.js";
import type { Job } from "../../contest/job.js";
import type { Share } from "../../runner/share.js";
import { labelOf, recordReads } from "../submissions.js";
import { chooseCopies } from "./copies.js";

/** Tokenising is quick, so more would only take memory. */
const MAX_VALIDATORS = 2;
const SUBMISSIONS_PER_VALIDATOR = 50;

/** It has no code if it could not be read. */
export type Read = Pick<Validation, "code" | "diagnostics"> & { name: string };

export class WorkReader {
  constructor(
    private readonly job: Job,
    private readonly share: Share,
  ) {}

  /** Of several copies it takes the one that a tournament would. Where a team still has two, they go by their paths. */
  async class(found: readonly Found[]): Promise<Read[]> {
    let done = 0;
    const { submissions } = chooseCopies(
      await this.each(found, async (place) => {
        const { tree, files } = recordReads(place);
        const read = await this.tokenise({ ...place, tree }, "player");
        this.job.progress({ stage: "reading", done: ++done, total: found.length });
        return { ...read, path: place.path, sent: place.sent, files };
      }),
    );
    const namesakes = groupBy(submissions, (submission) => foldName(labelOf(submission)));
    return [...namesakes.values()].flatMap((group) =>
      group.map((submission) => ({
        ...submission,
        name: group.length > 1 ? submission.path : labelOf(submission),
      })),
    );
  }

  /** Each is loaded only when its turn comes. */
  teams(teams: readonly { name: string; load(): Submission }[]): Promise<Read[]> {
    return this.each(teams, async (team) => ({
      ...(await this.tokenise(team.load(), "player", team.name)),
      name: team.name,
    }));
  }

  /** Every module of each, whether it is a player or not. */
  whole(named: readonly NamedSubmission[]): Promise<Read[]> {
    return this.each(named, async ({ name, submission }) => ({
      ...(await this.tokenise(submission, "all")),
      name,
    }));
  }

  /** Adds the game's starter and public players. */
  async works({ teams, earlier, base }: Record<"teams" | "earlier" | "base", Read[]>): Promise<Works> {
    const { game } = this.job;
    const outside = [...(await this.whole(publicPlayers(game))), ...earlier];
    const given = [...(await this.whole([starterOf(game)])), ...base];
    const notes = [...teams, ...outside, ...given].flatMap((read) => {
      const problem = problemOf(read);
      return problem === undefined ? [] : [`${read.name} is left out. ${problem}`];
    });
    return { teams: readable(teams), outside: readable(outside), base: readable(given), notes };
  }

  private tokenise(submission: Submission, onlyTokenises: Reach, team?: string): Promise<Validation> {
    return this.share.validate({ submission, team, contract: this.job.game.contract, onlyTokenises });
  }

  private each<Item, Result>(
    items: readonly Item[],
    read: (item: Item) => Promise<Result>,
  ): Promise<Result[]> {
    const width = Math.min(
      MAX_VALIDATORS,
      this.share.width,
      Math.ceil(items.length / SUBMISSIONS_PER_VALIDATOR),
    );
    return collect(inOrder(items, width, read));
  }
}

/** Why there is nothing to compare, in a sentence. */
function problemOf({ code, diagnostics }: Read): string | undefined {
  return code?.modules.length ? undefined : (diagnostics[0]?.message ?? "It has no .ts file.");
}

/** Refuses what has no code at all, which is likely the wrong file. `what` begins the sentence. */
export function requireCode(what: string, reads: readonly Read[]): void {
  const problems = reads.map(problemOf);
  if (!problems.includes(undefined)) throw new UsageError(`${what} cannot be used. ${problems[0] ?? ""}`);
}

/** Those of an earlier year go by that year's name too. */
export const under = (year: string, reads: readonly Read[]): Read[] =>
  reads.map((read) => ({ ...read, name: `${read.name} in ${year}` }));

const readable = (reads: readonly Read[]): Work[] =>
  reads.flatMap(({ name, code }) => (code?.modules.length ? [{ name, code }] : []));

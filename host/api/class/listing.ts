// Tells staff what became of each file of a class, so that no team goes missing unnoticed.
import { relative, resolve, sep } from "node:path";
import { pathsIn, type Place } from "../../../validator/class/place.js";
import { compareText } from "../../base/lists.js";
import type { CheckedSubmission } from "../submissions.js";
import type { CheckedClass } from "./check-class.js";

/** Of one team's folder, which may be a whole repository. */
const MAX_NAMED = 40;

/** The lines of the listing. Paths are from the class, if `given` is just that. */
export async function listFiles(
  { submissions, passedOver, members }: CheckedClass,
  given: readonly string[],
): Promise<string[]> {
  const [root = ""] = given;
  const short = (path: string): string => (given.length === 1 && relative(root, path)) || path;
  const teams = submissions
    .flatMap(({ team, ...submission }) => (team === null ? [] : [{ team, files: filesOf(submission) }]))
    .sort((a, b) => compareText(a.team, b.team));
  const width = Math.max(0, ...teams.map(({ team }) => team.length));

  const taken = new Set(teams.flatMap(({ files }) => files.map((file) => resolve(file))));
  const reasons = new Map([
    ...submissions
      .filter(({ team }) => team === null)
      .map(({ path }) => [resolve(path), "no main module was found"] as const),
    ...passedOver.flatMap(({ submission, reason }) =>
      [submission.path, ...submission.files.keys()].map((path) => [resolve(path), reason] as const),
    ),
  ]);
  async function leftOf(member: Place): Promise<string[]> {
    const paths = await pathsIn(member);
    const left = paths.filter((path) => !taken.has(resolve(path)));
    const reason = reasons.get(resolve(member.path));
    if (left.length === 0 && paths.length > 0) return [];
    const name = short(member.path) + (member.isFolder ? sep : "");
    if (left.length === paths.length) return [reason === undefined ? name : `${name} (${reason})`];
    return [`in ${name}: ${named(left.map((path) => relative(member.path, path)))}`];
  }
  const left = (await Promise.all(members.map(leftOf))).flat();

  return [
    "Files taken",
    ...teams.map(({ team, files }) => `  ${team.padEnd(width)}  ${named(files.map(short))}`),
    ...(left.length === 0 ? [] : ["Files taken for no team", ...left.map((line) => `  ${line}`)]),
  ];
}

/** A submission that is past a limit is refused unread. */
const filesOf = ({ files, path }: Pick<CheckedSubmission, "files" | "path">): string[] =>
  files.size === 0 ? [path] : [...files.keys()];

function named(paths: string[]): string {
  const more = paths.length - MAX_NAMED;
  return paths.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

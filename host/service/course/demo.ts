import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../../sandbox/built-files.js";
import { isTeamName } from "../../../validator/intake/names.js";
import type { NamedFile } from "../../../validator/intake/submission.js";
import { times } from "../../base/lists.js";
import type { Game } from "../../engine/game.js";
import { addUpload, setTerms } from "./actions.js";
import type { Course } from "./course.js";
import { importRoster } from "./import-roster.js";
import { renewLink } from "./links.js";
import type { Actor } from "./types.js";

const DEMO: Actor = { role: "staff", name: "demo" };
const WEEK_MS = 7 * 24 * 3_600_000;

/** Fills an empty course with the sample class, and returns each team's token. */
export function loadDemo(course: Course): { team: string; token: string }[] {
  const samples = samplesOf(course.game);
  const rows = samples.map(
    ([team], index) => `Sample student ${index + 1},${1001 + index},student${index + 1}@example.org,${team}`,
  );
  importRoster(course, DEMO, Buffer.from(["name,id,email,team", ...rows].join("\n")));
  const inWeeks = (weeks: number): string => new Date(Date.now() + weeks * WEEK_MS).toISOString();
  setTerms(course, DEMO, {
    title: `${course.game.title}: sample course`,
    deadlines: { optional: inWeeks(1), final: inWeeks(2) },
    lastUploadCounts: false,
  });
  course.records.addNotice(
    course.game.package.isBuiltIn
      ? "This is the sample class. Not all of its teams qualify: the mistakes are on purpose."
      : "This is a sample class, in which every team has handed in the starter.",
  );

  return samples.map(([name, files]) => {
    const team = course.team(name);
    addUpload(course, { role: "team", name: team.name }, team, "final", files);
    return { team: team.name, token: renewLink(course, DEMO, team) };
  });
}

/** A course's own game has only its starter, of which there are enough copies for its largest table. */
function samplesOf({
  name,
  defaults,
  package: { isBuiltIn, starter },
}: Game): [team: string, files: NamedFile[]][] {
  if (!isBuiltIn) {
    const teams = times(Math.max(...defaults.tableSizes) + 1, (index) => `T${11 + index}`);
    return teams.map((team) => [team, [{ name: `${team}.ts`, content: Buffer.from(starter) }]]);
  }
  const samples = packageFile(`submissions/${name}`);
  const filesIn = (folder: string): NamedFile[] =>
    readdirSync(folder).map((file) => ({ name: file, content: readFileSync(join(folder, file)) }));
  return readdirSync(samples)
    .filter(isTeamName)
    .sort()
    .map((team) => [team, filesIn(join(samples, team))]);
}

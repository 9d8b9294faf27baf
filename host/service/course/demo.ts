import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { isTeamName } from "../../../validator/intake/names.js";
import { addUpload, renewLink, setTerms } from "./actions.js";
import type { Course } from "./course.js";
import { importRoster } from "./import-roster.js";
import type { Actor } from "./types.js";

const DEMO: Actor = { role: "staff", name: "demo" };
const WEEK_MS = 7 * 24 * 3_600_000;

/** Fills an empty course with the sample class, and returns each team's token. */
export function loadDemo(course: Course): { team: string; token: string }[] {
  const samples = join(
    dirname(createRequire(import.meta.url).resolve("#package")),
    "submissions",
    course.game.name,
  );
  const folders = readdirSync(samples)
    .filter(isTeamName)
    .sort()
    .map((team) => join(samples, team));
  const rows = folders.map(
    (folder, index) =>
      `Sample student ${index + 1},${1001 + index},student${index + 1}@example.org,${basename(folder)}`,
  );
  importRoster(course, DEMO, Buffer.from(["name,id,email,team", ...rows].join("\n")));
  const inWeeks = (weeks: number): string => new Date(Date.now() + weeks * WEEK_MS).toISOString();
  setTerms(course, DEMO, {
    title: `${course.game.title}: sample course`,
    deadlines: { optional: inWeeks(1), final: inWeeks(2) },
    lastUploadCounts: false,
  });
  course.records.addNotice(
    "This is the sample class. Not all of its teams qualify: the mistakes are on purpose.",
  );

  return folders.map((folder) => {
    const team = course.team(basename(folder));
    const files = readdirSync(folder).map((name) => ({
      name,
      content: readFileSync(join(folder, name)),
    }));
    addUpload(course, { role: "team", name: team.name }, team, "final", files);
    return { team: team.name, token: renewLink(course, DEMO, team) };
  });
}

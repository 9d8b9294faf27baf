// The students' docs, as the pages of one course. A passage between <!-- course: name --> and <!-- end --> is what the
// docs say to everyone, and here gives way to what is so in this course.
import { readFileSync } from "node:fs";
import { packageFile } from "../../../../sandbox/built-files.js";
import { at } from "../../../base/lists.js";
import { listed } from "../../../base/show.js";
import { suiteOf } from "../../../contest/qualification/suite.js";
import { houseField } from "../../../players/house.js";
import { SETTINGS_FILE } from "../../../players/starter.js";
import type { Course } from "../course.js";
import { allowanceOf, code, faultsOf, limitsOf, summaryOf } from "./course-facts.js";

export const GUIDE_PAGES = ["course", "student-guide", "writing-a-player", "counted-clock"] as const;
export type GuidePage = (typeof GUIDE_PAGES)[number];

const PASSAGE = /<!-- course: ([\w-]+) -->([^]*?)<!-- end -->/g;
const COMMAND_WITH_SETTINGS =
  /^(\s*cardroom (?:check|play|qualify|compare) (?:(?!--config)[^#\n])*?)(?= +#|$)/gm;

/** In Markdown. */
export function guidePage(course: Course, page: GuidePage, team: string): string {
  if (page === "course") return summaryOf(course);
  const [passages, examples] = [passagesOf(course), examplesOf(course, team)];
  return readFileSync(packageFile(`docs/${page}.md`), "utf8")
    .replace(COMMAND_WITH_SETTINGS, `$1 --config T11/${SETTINGS_FILE}`)
    .replace(new RegExp(Object.keys(examples).join("|"), "g"), (example) => examples[example] ?? example)
    .replace(PASSAGE, (_, name: string, general: string) => passages[name] ?? general);
}

/** Undefined keeps a passage. */
function passagesOf(course: Course): Record<string, string | undefined> {
  const { game, settings } = course;
  const only = (isSo: boolean): string | undefined => (isSo ? undefined : "");
  return {
    start: "These commands are for the downloaded starter. The workbench does the same in your browser.",
    routines: `They are ${listed(
      game.routines.map(({ name }) => code(name)),
      Infinity,
    )}, which [the rules](#rules) explain.`,
    limits: limitsOf(course),
    counted: only(settings.limits.clock === "counted"),
    cpu: only(settings.limits.clock === "cpu"),
    faults: faultsOf(course),
    allowance: allowanceOf(course),
    ladder: only(course.practiceTerms.ladder !== "off"),
    elsewhere: "",
  };
}

/** What stands for the docs' own examples. */
function examplesOf({ game, settings }: Course, team: string): Record<string, string> {
  const opponent = at(houseField(game).toReversed(), 0).team;
  return {
    T11: team,
    MCPParam: game.package.parameterModule,
    "house:greedy": Array<string>(Math.min(...settings.tableSizes) - 1)
      .fill(opponent)
      .join(" "),
    "other-base --trial 2": `${at(suiteOf(game, settings), 0).name} --trial 1`,
  };
}

// What people can change in a course, apart from its roster and its tournaments. Each change goes into the audit log.
import { isDeepStrictEqual } from "node:util";
import { applyEdits, modify } from "jsonc-parser";

import type { NamedFile } from "../../../validator/intake/submission.js";
import { MEGABYTE } from "../../../validator/limits.js";
import { sum } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import type { Settings } from "../../contest/settings/settings.js";
import type { Course } from "./course.js";
import { requirePlayable } from "./course-game.js";
import { whyNot } from "./roles.js";
import {
  type Actor,
  type Kind,
  type PracticeTerms,
  Refused,
  type Team,
  type Terms,
  type Upload,
} from "./types.js";
import { canGrade, keepCurves, requireKnownAnchor } from "./tournaments/curves.js";
import { withSafeNames } from "./file-names.js";

const TEAM_QUOTA_MB = 500;

export function addUpload(
  course: Course,
  actor: Actor,
  { name }: Team,
  kind: Kind,
  uploaded: readonly NamedFile[],
): number {
  const files = withSafeNames(uploaded);
  if (
    course.uploads.bytesOf(name) + sum(files.map(({ content }) => content.length)) >
    TEAM_QUOTA_MB * MEGABYTE
  ) {
    throw new Refused(
      "too-large",
      `${name} has uploaded ${TEAM_QUOTA_MB} MB in all, which is the limit. Upload only the player's .ts and .json files.`,
    );
  }
  const upload = {
    team: name,
    kind,
    createdAt: new Date().toISOString(),
    uploadedBy: actor.role === "staff" ? actor.name : null,
    sentBy: actor.student ?? null,
  };
  const add = (): { id: number; detail: string } => {
    const id = course.uploads.add(upload, files);
    return { id, detail: `${kind} upload ${id} for ${name}` };
  };
  return course.act(actor, "upload", add, name).id;
}

export function acceptLate(
  course: Course,
  actor: Actor,
  { id, team }: Upload,
  isLateAccepted: boolean,
): void {
  course.act(
    actor,
    "late upload",
    () => {
      course.uploads.update(id, { isLateAccepted });
      return {
        detail: `upload ${id} of ${team} ${isLateAccepted ? "is accepted" : "is no longer accepted"}`,
      };
    },
    team,
  );
}

/** For an upload that the server could not qualify. */
export function retryUpload(course: Course, actor: Actor, { id, team, problem }: Upload): void {
  if (problem === null) throw new Refused("conflict", `The server had no problem with upload ${id}.`);
  course.act(
    actor,
    "retry",
    () => {
      course.uploads.update(id, { needsVerdict: true });
      return { detail: `upload ${id} of ${team}` };
    },
    team,
  );
}

export function setExtension(course: Course, actor: Actor, team: Team, extension: string | null): void {
  course.act(
    actor,
    "extension",
    () => {
      course.people.saveTeam({ ...team, extension });
      return { detail: `${team.name}: ${extension ?? "none"}` };
    },
    team.name,
  );
}

export function pinUpload(course: Course, actor: Actor, team: Team, pinnedId: number | null): void {
  if (pinnedId !== null) course.uploadOf(team, pinnedId);
  course.act(
    actor,
    "pin",
    () => {
      course.people.saveTeam({ ...team, pinnedId });
      return { detail: `${team.name}: ${pinnedId === null ? "none" : `upload ${pinnedId}`}` };
    },
    team.name,
  );
}

export function setTerms(course: Course, actor: Actor, terms: Terms): void {
  course.act(actor, "terms", () => {
    course.records.set("terms", terms);
    return { detail: JSON.stringify(terms) };
  });
}

export function setPracticeTerms(course: Course, actor: Actor, terms: PracticeTerms): void {
  course.act(actor, "practice", () => {
    course.records.set("practiceTerms", terms);
    return {
      detail: `the ladder is ${terms.ladder}, and each team has ${plural(terms.allowanceMinutes, "minute")} an hour`,
    };
  });
}

/** What a team needs at home, which is all that qualification depends on. */
export const playSettings = ({ limits, qualificationMs, tableSizes, rules }: Settings): object => ({
  limits,
  qualificationMs,
  tableSizes,
  rules,
});

export function setSettings(course: Course, actor: Actor, text: string): void {
  const settings = course.parseSettings(text);
  course.requireUsable(settings);
  const changesCurve = !isDeepStrictEqual(settings.grades, course.settings.grades);
  const refusal = changesCurve && whyNot(actor.staffRole ?? "reader", "owner");
  if (refusal) throw new Refused("forbidden", `${refusal} Leave "grades" as it was.`);
  if (changesCurve) requireKnownAnchor(course, settings.grades);
  const changesPlay = !isDeepStrictEqual(playSettings(settings), playSettings(course.settings));
  if (changesPlay) requirePlayable(course.game, settings);
  course.act(actor, "settings", () => {
    keepCurves(course, (record) => !canGrade(record, settings.grades));
    course.records.set("settings", { text, version: course.settingsSource.version + Number(changesPlay) });
    return { detail: text };
  });
}

/** The rest of the text stays as the staff wrote it. */
export function setOneSetting(course: Course, actor: Actor, path: string[], value: unknown): void {
  const { text } = course.settingsSource;
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  setSettings(course, actor, applyEdits(text, modify(text, path, value, { formattingOptions })));
}

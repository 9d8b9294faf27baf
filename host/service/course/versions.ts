import { sha256 } from "../../base/hash.js";
import type { Course } from "./course.js";

/** It differs once the value does. A form sends back the one that it was filled from. */
export const versionOf = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 16);

export const versionsOf = (course: Course): Record<"terms" | "practice" | "settings", string> => ({
  terms: versionOf(course.terms),
  practice: versionOf(course.practiceTerms),
  settings: versionOf(course.settingsSource.text),
});

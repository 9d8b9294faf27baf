import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { show } from "../../base/show.js";

const MAX_TYPOS = 3;
const TYPE_NAMES: Record<string, string> = {
  object: "an object, in { }",
  record: "an object, in { }",
  array: "a list, in [ ]",
  boolean: "true or false",
  string: "text, in quotes",
  number: "a number",
  int: "a whole number",
};

/** One sentence for each of zod's complaints, naming the setting and the value that it has. */
export function describeIssues(
  error: z.ZodError,
  schema: z.ZodType,
  input: unknown,
  noun = "setting",
): string[] {
  function describe(issue: z.core.$ZodIssue, parent: PropertyKey[]): string[] {
    const path = [...parent, ...issue.path];
    const name = fieldAt(path);
    const value = valueAt(input, path);
    const butIs =
      typeof value === "string" && value.trim() === ""
        ? ""
        : `, but is ${value === undefined ? "missing" : show(value)}`;
    switch (issue.code) {
      case "unrecognized_keys":
        return issue.keys.map(
          (key) => `there is no ${noun} ${fieldAt([...path, key])}${hint(key, path, schema)}`,
        );
      case "invalid_key":
        return issue.issues.map(
          ({ message }) => `the key ${show(path.at(-1))} in ${fieldAt(path.slice(0, -1))} ${message}`,
        );
      case "invalid_union": {
        // The alternative that got past the outer shape is the one that was meant.
        const meant = issue.errors.find((issues) => issues.every((inner) => inner.path.length > 0));
        return meant?.flatMap((inner) => describe(inner, path)) ?? [`${name} ${issue.message}${butIs}`];
      }
      case "invalid_value":
        return [`${name} must be one of ${issue.values.map(show).join(", ")}${butIs}`];
      case "custom":
        return [`${name} ${issue.message}`];
      default:
        return [`${name} ${requirementOf(issue)}${butIs}`];
    }
  }
  return [...new Set(error.issues.flatMap((issue) => describe(issue, [])))];
}

/** A game's own settings may leave the wording to zod, whose messages do not continue a sentence. */
function requirementOf(issue: z.core.$ZodIssue): string {
  if (!/^[A-Z]/.test(issue.message)) return issue.message;
  if (issue.code === "invalid_type") return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code !== "too_small" && issue.code !== "too_big") return `is not allowed (${issue.message})`;
  const verb = ["number", "int"].includes(issue.origin) ? "must be" : "must have a length of";
  return issue.code === "too_small"
    ? `${verb} ${issue.inclusive ? "at least" : "over"} ${issue.minimum}`
    : `${verb} ${issue.inclusive ? "at most" : "under"} ${issue.maximum}`;
}

export function fieldAt(path: PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return path.length === 0 ? "the whole" : steps.join("").slice(1);
}

function valueAt(input: unknown, path: PropertyKey[]): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], input);
}

/** Points to the setting that a misspelt or misplaced key most likely means. */
function hint(key: string, path: PropertyKey[], schema: z.ZodType): string {
  const known = settingPaths(schema, []);
  const leaves = known.map((steps) => steps.at(-1)?.toLowerCase() ?? "");
  const nearest = closest(key.toLowerCase(), leaves);
  if (distance(key.toLowerCase(), nearest) <= MAX_TYPOS) {
    return ` (did you mean ${fieldAt(known[leaves.indexOf(nearest)] ?? [])}?)`;
  }
  const siblings = known.filter((steps) => fieldAt(steps.slice(0, -1)) === fieldAt(path));
  if (siblings.length === 0) return " (this game has none)";
  return ` (there are ${siblings.map((steps) => steps.at(-1)).join(", ")})`;
}

function settingPaths(schema: unknown, parent: string[]): string[][] {
  if (schema instanceof z.ZodPrefault) return settingPaths(schema.unwrap(), parent);
  if (!(schema instanceof z.ZodObject)) return [];
  return Object.entries(schema.shape).flatMap(([key, inner]) => [
    [...parent, key],
    ...settingPaths(inner, [...parent, key]),
  ]);
}

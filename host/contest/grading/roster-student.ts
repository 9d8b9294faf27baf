// Who the student in one row of a roster is.
import { foldName } from "../../../validator/intake/names.js";
import { isPlaceholder, isRounded, isSpreadsheetError } from "./roster-cells.js";
import type { Field } from "./roster-columns.js";

/** What the roster lacks is empty. Ids are text, and keep their leading zeros. */
export interface Identity {
  name: string;
  id: string;
  login: string;
  email: string;
  /** Canvas's own number for the student. */
  canvasId: string;
  /** No gradebook knows a student by it. */
  githubLogin?: string | undefined;
}

export const labelOf = ({ name, id, login, email, canvasId, githubLogin = "" }: Identity): string =>
  name || id || login || email || canvasId || githubLogin;

/** For people to read. */
export const loginOf = ({ login, githubLogin = "" }: Identity): string => login || githubLogin;

/** Two students may share a name, but none of these. */
export function keysOf({ id, login, email, canvasId, githubLogin = "" }: Identity): string[] {
  const given = Object.entries({ id, login, email, canvasId, githubLogin }).filter(
    ([, value]) => value !== "",
  );
  return given.map(([field, value]) => `${field} ${value.toLowerCase()}`);
}

export function identityOf(read: (field: Field) => string, complain: (problem: string) => void): Identity {
  function readId(field: Field): string {
    const cell = read(field);
    if (isPlaceholder(cell) || isSpreadsheetError(cell)) return "";
    // Brightspace puts # before ids and logins, and some keyboards type wide digits.
    const id = cell.replace(/^#/, "").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
    if (isRounded(id)) complain(`a spreadsheet has rounded the id to ${id}; format that column as text`);
    return id;
  }
  const identifier = readId("identifier");
  const identifierAs = (field: Field): string => (fieldOf(identifier) === field ? identifier : "");
  const identity = {
    name: identifierAs("name") || read("fullName") || wholeName(read),
    id: readId("id") || identifierAs("id"),
    login: readId("login") || identifierAs("login"),
    email: readId("email") || identifierAs("email"),
    canvasId: readId("canvasId"),
    githubLogin: read("githubLogin") || undefined,
  };
  return labelOf(identity) === "" ? { ...identity, id: readId("otherId") } : identity;
}

/** GitHub Classroom lets the staff list students by anything, so only its shape tells what an identifier is. */
function fieldOf(identifier: string): Field {
  if (identifier.includes(" ")) return "name";
  if (identifier.includes("@")) return "email";
  return /^\p{L}?\d[\d-]*\p{L}?$/u.test(identifier) ? "id" : "login";
}

/** Beside only one of a first and a last name, "Name" is the other, unless it holds that one too. */
function wholeName(read: (field: Field) => string): string {
  const [name, first, last] = [read("name"), read("firstName"), read("lastName")];
  if (name !== "" && ((first === "") === (last === "") || holds(name, first || last))) return name;
  return [first || name, read("middleName"), last || name].filter(Boolean).join(" ");
}

function holds(name: string, part: string): boolean {
  const [whole = "", words = ""] = [name, part].map(
    (text) => ` ${foldName(text).replaceAll(/[, ]+/g, " ")} `,
  );
  return whole !== words && whole.includes(words);
}

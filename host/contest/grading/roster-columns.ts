// Which column of a roster holds what.
import { isMeeting } from "./roster-teams.js";

/**
 * The best first. Headings in one inner list are as good as each other, so a roster may have several of them.
 * Case, spaces and punctuation do not count, and "*" stands for any words.
 */
type Headings = readonly (string | readonly string[])[];

/** A column goes to the first field that wants it. */
const HEADINGS = {
  /** A site's own number for a student, which no import asks for. */
  siteId: [],
  canvasId: ["canvas user id", "canvas id"],
  id: [
    ["student id", "student number", "student no", "id number", "sis user id", "org defined id"],
    "student id number",
    "registration number",
    "matriculation number",
    "matrikelnummer",
    "user id",
    "id",
  ],
  /** Beside a better id. It may be a row's number, so it stands in only where a row has nothing else. */
  otherId: ["user id", "id"],
  login: [["login", "login id", "sis login id", "username"], "student login id", "login name", "net id"],
  email: [["email", "email address", "mail"], "student email", "student email address", "primary email"],
  githubLogin: ["github username"],
  /** Whatever the staff know a student by. */
  identifier: [],
  fullName: ["full name", "first name / last name", "first name / surname"],
  name: [["name", "student", "student name"], "sortable name", "display name"],
  firstName: [
    ["first name", "given name"],
    ...["first names", "given names", "forename", "forenames", "student first name", "first"],
    ...["vorname", "prénom", "nombre"],
  ],
  middleName: ["middle name", "middle names", "middle initial"],
  lastName: [
    ["last name", "surname", "family name"],
    ...["last names", "surnames", "student last name", "student surname", "last"],
    ...["nachname", "nom", "nom de famille", "apellido", "apellidos"],
  ],
  section: [["section", "sections"], "section name"],
  league: [["league", "league name"], "leagues"],
  team: [
    ["team", "team name", "group", "group name", "groups"],
    ["* team", "* teams", "* team name"],
    ...["group title", "group code", "team number", "team no", "team id", "group number", "group no"],
    ["* group", "* groups", "* group name"],
  ],
} satisfies Record<string, Headings>;

export type Field = keyof typeof HEADINGS;

interface Site {
  /** Headings or cells, one of which shows that the file is this site's. */
  signs: readonly string[];
  /** They come before the usual ones. */
  headings: Partial<Record<Field, Headings>>;
  /** Whether a group without students has a row. */
  listsEmptyGroups?: true;
}

export const POINTS_POSSIBLE = "points possible";
const SIS_IDS = ["sis user id", "student sis id", "student sis", "sis id"];

/** Where a site means something of its own by a heading. The first that fits counts. */
const SITES: Record<string, Site> = {
  canvas: {
    signs: SIS_IDS,
    headings: { id: SIS_IDS, canvasId: ["canvas user id", "id", "student id", "user id"] },
  },
  canvasWithoutSisIds: {
    signs: ["sis login id", POINTS_POSSIBLE],
    headings: { canvasId: ["canvas user id", "id"] },
  },
  moodle: { signs: ["id number"], headings: { siteId: [["id", "user id"]] } },
  brightspace: { signs: ["org defined id"], headings: { siteId: [["id", "user id"]] } },
  blackboard: { signs: ["group code"], headings: {}, listsEmptyGroups: true },
  githubClassroom: {
    signs: ["github username"],
    headings: { identifier: ["identifier", "roster identifier"] },
  },
};

export interface Layout {
  columns: Map<Field, number[]>;
  listsEmptyGroups: boolean;
}

export const plain = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/^student ?#$/, "student no")
    .replace(/[^\p{L}\p{N}]/gu, "");

export function layoutOf(header: readonly string[], rows: readonly (readonly string[])[]): Layout {
  const headings = header.map(plain);
  const marks = new Set([...headings, ...rows.slice(0, 3).flat().map(plain)]);
  const site = Object.values(SITES).find(({ signs }) => signs.some((sign) => marks.has(plain(sign))));
  const columns: Layout["columns"] = new Map();
  const free = new Set(headings.keys());

  for (const field of Object.keys(HEADINGS) as Field[]) {
    const choices = [...(site?.headings[field] ?? []), ...HEADINGS[field]]
      .map((choice) => columnsUnder([choice].flat(), headings).filter((column) => free.has(column)))
      .filter((choice) => choice.length > 0);
    const cellsIn = (choice: number[]): string[] =>
      rows.flatMap((cells) => choice.map((column) => cells[column] ?? "")).filter(Boolean);
    const chosen = choices.find((choice) => isOfUse(field, cellsIn(choice))) ?? choices[0];
    if (!chosen) continue;
    columns.set(field, chosen);
    for (const column of chosen) free.delete(column);
  }
  return { columns, listsEmptyGroups: site?.listsEmptyGroups ?? false };
}

export function isHeader(cells: readonly string[]): boolean {
  const fields = [...layoutOf(cells, []).columns.keys()];
  return fields.includes("team") && fields.some((field) => !["team", "league", "section"].includes(field));
}

function columnsUnder(wanted: readonly string[], headings: readonly string[]): number[] {
  const patterns = wanted.map((heading) => ({ isOpen: heading.startsWith("*"), text: plain(heading) }));
  return headings.flatMap((heading, column) =>
    patterns.some(({ isOpen, text }) => (isOpen ? heading.endsWith(text) : heading === text)) ? [column] : [],
  );
}

/** An empty team column means that there are no teams yet, and not that they are in another. */
function isOfUse(field: Field, cells: readonly string[]): boolean {
  if (field === "team") return cells.length === 0 || !cells.every(isMeeting);
  return cells.length > 0;
}

import { isTeamName, sameName, teamNamed } from "../../../validator/intake/names.js";
import { UsageError } from "../../base/usage-error.js";
import { readTable, type Row } from "./roster-rows.js";

/** What the roster lacks is empty. Ids are text, and keep their leading zeros. */
export interface Student {
  /** Where the student stands in the roster's file. */
  line: number;
  name: string;
  id: string;
  login: string;
  email: string;
  /** Canvas's own number for the student. */
  canvasId: string;
  section: string;
  team: string;
  league: string;
}

/** Headings in lower case, without spaces and punctuation: ours, Canvas's, Brightspace's and Moodle's. */
const HEADINGS = {
  team: ["team", "teamname", "group", "groupname", "groups"],
  league: ["league", "leaguename"],
  name: ["name", "student", "studentname", "fullname"],
  firstName: ["firstname", "givenname"],
  lastName: ["lastname", "surname", "familyname"],
  id: ["studentid", "studentnumber", "studentno", "idnumber", "sisuserid", "orgdefinedid", "userid"],
  plainId: ["id"],
  canvasId: ["canvasuserid"],
  login: ["login", "loginid", "sisloginid", "username"],
  email: ["email", "emailaddress", "mail"],
  section: ["section", "sections"],
};

type Field = keyof typeof HEADINGS;
type Columns = Map<Field, number[]>;

export const MAX_ROSTER_BYTES = 5 * 2 ** 20;
const PROBLEMS_SHOWN = 20;

const plain = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Reads a roster whole, or else names every row that it cannot be sure of. */
export function parseRoster(bytes: Buffer, source: string): Student[] {
  const table = readTable(bytes, source, isHeader);
  if (!table) {
    throw new UsageError(
      `${source} has no header row with a column "team" or "group", and one for a name, id, login or e-mail address.`,
    );
  }
  const { header } = table;
  const columns = columnsOf(header.cells);
  const isCanvas = header.cells.some((heading) => plain(heading).startsWith("sis"));
  // Some programs end every row with a delimiter, but a row that is longer than the others has a stray one.
  const shortest = table.rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const layout = { header, columns, isCanvas, maxCells: Math.max(header.cells.length, shortest) };
  const problems: string[] = [];
  const students: Student[] = [];
  const known = new Map<string, Student>();

  for (const row of table.rows.filter((candidate) => !isFiller(candidate, header))) {
    const complain = (problem: string): void => void problems.push(`line ${row.line}: ${problem}.`);
    const student = studentOf(row, layout, complain);
    if (!student) continue;
    const earlier = identities(student)
      .map((identity) => known.get(identity))
      .find(Boolean);
    if (earlier && isRepeat(student, earlier)) continue;
    if (earlier)
      complain(`it has the id, login or e-mail address of line ${earlier.line}, but differs from that row`);
    for (const identity of identities(student)) known.set(identity, student);
    students.push(student);
  }

  if (problems.length > 0) {
    const more = problems.length > PROBLEMS_SHOWN ? [`and ${problems.length - PROBLEMS_SHOWN} more.`] : [];
    throw new UsageError(
      [`The roster ${source} cannot be used:`, ...problems.slice(0, PROBLEMS_SHOWN), ...more].join("\n  "),
    );
  }
  if (students.length === 0) throw new UsageError(`The roster ${source} has a header, but no students.`);
  return students;
}

export const describeStudent = ({ name, id, login, email, line }: Student): string =>
  `${name || id || login || email} (line ${line})`;

function columnsOf(headings: string[]): Columns {
  const columns: Columns = new Map();
  for (const [field, names] of Object.entries(HEADINGS) as [Field, string[]][]) {
    const matching = [...headings.keys()].filter((index) => names.includes(plain(headings[index] ?? "")));
    if (matching.length > 0) columns.set(field, matching);
  }
  return columns;
}

function isHeader(cells: string[]): boolean {
  const columns = columnsOf(cells);
  return (
    columns.has("team") && [...columns.keys()].some((field) => !["team", "league", "section"].includes(field))
  );
}

/** Canvas's row of maximum points, or the header again where two files were joined. */
function isFiller({ cells }: Row, header: Row): boolean {
  return plain(cells[0] ?? "") === "pointspossible" || cells.join() === header.cells.join();
}

function studentOf(
  { line, cells }: Row,
  {
    header,
    columns,
    isCanvas,
    maxCells,
  }: { header: Row; columns: Columns; isCanvas: boolean; maxCells: number },
  complain: (problem: string) => void,
): Student | undefined {
  const width = header.cells.findLastIndex((heading) => heading !== "") + 1;
  if (cells.length > maxCells || cells.slice(width).some((cell) => cell !== "")) {
    complain(`it has more cells than the header's ${width}; put a name with a comma in quotes`);
    return undefined;
  }
  function read(field: Field): string {
    const filled = (columns.get(field) ?? []).filter((index) => cells[index]);
    const [value = "", other] = new Set(filled.map((index) => cells[index]));
    if (other !== undefined) {
      complain(
        `the columns ${filled.map((index) => `"${header.cells[index] ?? ""}"`).join(" and ")} differ; remove one`,
      );
    }
    return value;
  }
  function readId(field: Field): string {
    // Brightspace puts # before ids and logins.
    const id = read(field).replace(/^#/, "");
    if (/^\d[.,]?\d*E\+\d+$/i.test(id))
      complain(`a spreadsheet has rounded the id to ${id}; format that column as text`);
    return id;
  }
  function readTeam(field: Field): string {
    const name = read(field);
    if (name !== "" && !isTeamName(name))
      complain(`"${name}" cannot be a ${field}: use its main module's name, such as T11`);
    return teamNamed(name);
  }

  const plainId = readId("plainId");
  const student: Student = {
    line,
    name: read("name") || `${read("firstName")} ${read("lastName")}`.trim(),
    id: readId("id") || (isCanvas && columns.has("id") ? "" : plainId),
    login: readId("login"),
    email: read("email"),
    canvasId: readId("canvasId") || (isCanvas ? plainId : ""),
    section: read("section"),
    team: readTeam("team"),
    league: readTeam("league"),
  };
  if (student.name !== "" || identities(student).length > 0) return student;
  // Canvas puts rows of other notes under its header.
  if (student.team !== "") complain(`it has the team ${student.team}, but no student`);
  return undefined;
}

/** Two students may share a name, but none of these. */
function identities({ id, login, email, canvasId }: Student): string[] {
  const given = Object.entries({ id, login, email, canvasId }).filter(([, value]) => value !== "");
  return given.map(([field, value]) => `${field} ${value.toLowerCase()}`);
}

function isRepeat(student: Student, earlier: Student): boolean {
  const fields = ["name", "id", "login", "email", "canvasId", "team", "league"] as const;
  return fields.every((field) => sameName(student[field], earlier[field]));
}

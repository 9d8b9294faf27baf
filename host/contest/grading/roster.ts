import { sameName } from "../../../validator/intake/names.js";
import { listed } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { hasThousands } from "./roster-cells.js";
import { type Field, isHeader, type Layout, layoutOf, plain, POINTS_POSSIBLE } from "./roster-columns.js";
import { noteOnEncoding, readTable, type Row } from "./roster-rows.js";
import { type Identity, identityOf, keysOf, labelOf } from "./roster-student.js";
import { chooseTeams, type Complain, type Membership, TeamNames, type Titles } from "./roster-teams.js";

export interface Student extends Identity {
  /** Where the student stands in the roster's file. */
  line: number;
  /** A course gives each student one, which stays theirs from roster to roster. */
  number?: number;
  section: string;
  /** These two are names, not titles, and are empty if there is none. */
  team: string;
  league: string;
}

export interface Roster {
  students: Student[];
  titles: Titles;
}

type Member = Membership & { identity: Identity; section: string };

export const MAX_ROSTER_BYTES = 5 * 2 ** 20;
const PROBLEMS_SHOWN = 20;

/**
 * Reads a roster whole, or else names every row that it cannot be sure of. `entrants` are the names of a tournament's
 * teams, which help to tell a student's team from the other groups.
 */
export function parseRoster(
  bytes: Buffer,
  source: string,
  entrants: readonly string[] = [],
): Roster & { warnings: string[] } {
  const table = readTable(bytes, source, isHeader);
  if (!table) {
    throw new UsageError(
      `The roster ${source} has no header row with a column "team" or "group", and one for a name, id, login or e-mail address.`,
    );
  }
  const problems: { line: number; problem: string }[] = [];
  const complain: Complain = (line, problem) => void problems.push({ line, problem });
  const { members, warnings } = membersOf(table.header, table.rows, complain);
  const once = withoutRepeats(members, complain);
  const { places, otherGroups } = chooseTeams(once, entrants, complain);
  const names = new TeamNames(complain);
  const students = once.map(({ line, identity, section }, index) => ({
    line,
    ...identity,
    section,
    team: names.nameFor(places[index]?.team ?? "", line),
    league: names.nameFor(places[index]?.league ?? "", line),
  }));

  if (problems.length > 0) {
    const shown = problems.sort((a, b) => a.line - b.line).slice(0, PROBLEMS_SHOWN);
    const more = problems.length > PROBLEMS_SHOWN ? [`and ${problems.length - PROBLEMS_SHOWN} more.`] : [];
    const lines = shown.map(({ line, problem }) => `line ${line}: ${problem}.`);
    throw new UsageError([`The roster ${source} cannot be used:`, ...lines, ...more].join("\n  "));
  }
  if (students.length === 0) throw new UsageError(`The roster ${source} has a header, but no students.`);
  const notes = [...noteOnEncoding(bytes, source), ...warnings, ...doubtsOf(students, otherGroups)];
  return { students, titles: names.titles, warnings: notes };
}

function* doubtsOf(students: readonly Student[], otherGroups: readonly string[]): Generator<string> {
  if (otherGroups.length > 0)
    yield `Students are in several groups. Not taken for a team: ${listed(otherGroups.map(quoted))}.`;
  // Some countries do write ids so.
  const spaced = students.find(({ id, canvasId }) => hasThousands(id) || hasThousands(canvasId));
  if (spaced)
    yield (
      `Ids such as that of ${describeStudent(spaced)} have thousands separators. ` +
      "If a spreadsheet added them, no site will know the ids."
    );
}

export const describeStudent = (student: Student): string => `${labelOf(student)} (line ${student.line})`;

const quoted = (text: string): string => `"${text}"`;

function membersOf(header: Row, rows: Row[], complain: Complain): { members: Member[]; warnings: string[] } {
  const layout = layoutOf(
    header.cells,
    rows.map(({ cells }) => cells),
  );
  const width = header.cells.findLastIndex((heading) => heading !== "") + 1;
  // Some programs end every row with a delimiter, but a row that is longer than the others has a stray one.
  const shortest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const maxCells = Math.max(header.cells.length, shortest);
  const members: Member[] = [];
  const warnings: string[] = [];

  for (const row of rows.filter((candidate) => !isFiller(candidate, header))) {
    const { line, cells } = row;
    if (cells.length > maxCells || cells.slice(width).some((cell) => cell !== "")) {
      complain(line, `it has more cells than the header's ${width}; put a name with a comma in quotes`);
      continue;
    }
    const member = memberOf(row, header, layout, (problem) => complain(line, problem));
    const group = member.cells[0]?.text ?? "";
    const label = labelOf(member.identity);
    // Canvas puts rows of other notes under its header, and people put a total under the last.
    if ((label === "" && group === "") || (/^(grand )?totals?:?$/i.test(label) && /^\d*$/.test(group)))
      continue;
    if (label !== "") members.push(member);
    else if (layout.listsEmptyGroups) warnings.push(`Line ${line} has the group "${group}", but no student.`);
    else complain(line, `it has the team ${group}, but no student`);
  }
  return { members, warnings };
}

/** A rule or a fence, Canvas's row of maximum points, or the header again where two files were joined. */
function isFiller({ cells }: Row, header: Row): boolean {
  const words = cells.map(plain);
  return (
    words.join("") === "" || words.includes(plain(POINTS_POSSIBLE)) || cells.join() === header.cells.join()
  );
}

function memberOf(
  { line, cells }: Row,
  header: Row,
  { columns }: Layout,
  complain: (problem: string) => void,
): Member {
  const filled = (field: Field): { heading: string; text: string }[] =>
    (columns.get(field) ?? [])
      .map((column) => ({ heading: header.cells[column] ?? "", text: cells[column] ?? "" }))
      .filter(({ text }) => text !== "");

  function read(field: Field): string {
    const found = filled(field);
    const [value = "", other] = new Set(found.map(({ text }) => text));
    if (other !== undefined)
      complain(`the columns ${listed(found.map(({ heading }) => quoted(heading)))} differ; remove one`);
    return value;
  }
  return {
    line,
    identity: identityOf(read, complain),
    section: read("section"),
    league: read("league"),
    cells: filled("team").map(({ heading, text }) => ({
      // Blackboard makes a group's code from its title, with this for each space.
      text: text.replaceAll("_gc_", " ").trim(),
      isList: plain(heading) === "groups",
      line,
    })),
  };
}

/** Sites give a student a row for each section or group. */
function withoutRepeats(members: readonly Member[], complain: Complain): Member[] {
  const known = new Map<string, Member>();
  return members.filter((member) => {
    const keys = keysOf(member.identity);
    const earlier = keys.map((key) => known.get(key)).find(Boolean);
    if (!earlier) {
      for (const key of keys) known.set(key, member);
      return true;
    }
    const [text = "", earlierText = ""] = [member, earlier].map(({ identity, league }) =>
      JSON.stringify([identity, league]),
    );
    if (sameName(text, earlierText)) earlier.cells.push(...member.cells);
    else
      complain(
        member.line,
        `it has the id, login or e-mail address of line ${earlier.line}, but differs from that row`,
      );
    return false;
  });
}

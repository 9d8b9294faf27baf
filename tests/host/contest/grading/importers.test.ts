// From a roster, through an export, into each site as its rules describe it.
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { gradebookOf, writeGradebook } from "../../../../host/contest/grading/gradebooks.js";
import { gradeStudents } from "../../../../host/contest/grading/grades.js";
import { checkImport } from "../../../../host/contest/grading/import-check.js";
import { parseRoster } from "../../../../host/contest/grading/roster.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { sevens } from "../../../support/built-in.js";
import { brightspace, canvas, type Enrolled, ImportFails, moodle } from "../../../support/importers.js";

const SITES = { canvas, brightspace, moodle };
type Site = keyof typeof SITES;

const student = (name: string, id: string, login: string, email = `${login}@example.org`): Enrolled => ({
  name,
  id,
  login,
  email,
  canvasId: "",
});

const CLASS = [
  student("Example, Ada", "0042", "aexample"),
  student("Example, Ada", "42", "aexample2"),
  student('Bo "Bee" O\'Sample', "A-0007/b", "bo.o'sample"),
  student("Zoë Ångström-Łukasz", "90071992547409931234", "zoë"),
  student("李 小例", "1E5", "li", "Li.Xiaoli+Sevens@Example.ORG"),
  student("مثال نموذج", "12 345", "mithal@example.org", "mithal@example.org"),
  student("Semi; Colon \\", "007;1", "campus\\semi", "semi@example.org"),
  student('=HYPERLINK("x")', "1001", "formula"),
  student("<b>Null</b> & Void", "0", "null"),
  student("", "1002", "nameless"),
];

/** Each student is a team of one. By the default curve, the first gets 61.25 and each next one a point more. */
function exported(students: Enrolled[], title: string) {
  const teams = students.map((_, place) => `T${11 + place}`);
  const rows = students.map(({ name, id, login, email }, place) => [name, id, login, email, teams[place]]);
  const roster = stringify([["name", "student id", "login", "email", "team"], ...rows]);
  const standings = teams.map((team, place) => {
    const score = 0.3125 + place / 100;
    return { team, rank: teams.length - place, score, low: score, high: score, games: 9, faults: 0 };
  });
  const result = { game: "sevens", seed: "s", deals: 3, games: 9, standings, excluded: [] };
  const policy = parseSettings(sevens, {}).grades;
  const { grades } = gradeStudents(result, parseRoster(Buffer.from(roster), "r.csv"), policy);
  return gradebookOf(sevens, policy, grades, title);
}

const gradesFor = (students: unknown[]) => students.map((_, place) => 61.25 + place);

function imported(site: Site, students: Enrolled[], title = "Sevens") {
  const book = exported(students, title);
  const warnings = checkImport(site, book).filter((warning) => !warning.includes("Maximum Points"));
  // Sites spell names in their own way, and so a name must never be what matches.
  const enrolled = students.map((one) => ({ ...one, name: `${one.name} (enrolled)` }));
  return { warnings, read: () => SITES[site](writeGradebook(site, book), enrolled) };
}

describe.each(Object.keys(SITES) as Site[])("%s", (site) => {
  test.each(["Sevens", 'Project 2: "Sevens", finals; 50%', "Übung 3 – 七", "2", "Sevens (part 2)"])(
    "gives each of an awkward class the right grade under the title %s, with no warning",
    (title) => {
      const { warnings, read } = imported(site, CLASS, title);
      expect(warnings).toEqual([]);
      expect(read()).toMatchObject({ item: title, grades: gradesFor(CLASS) });
    },
  );

  test("is warned of a title that begins like a formula, and so arrives changed", () => {
    const { warnings, read } = imported(site, CLASS, "+5 bonus");
    expect(read().item).toBe("'+5 bonus");
    expect(warnings).toEqual([/title "\+5 bonus".*apostrophe/]);
  });
});

test("Canvas gets the curve's maximum", () => {
  expect(imported("canvas", CLASS).read()).toMatchObject({ pointsPossible: 100 });
});

test("Canvas takes a year in brackets for an assignment's id, which is warned of", () => {
  const { warnings, read } = imported("canvas", CLASS, "Sevens (2026)");
  expect(read().item).toBe("Sevens");
  expect(warnings).toEqual([/2026.*id of an assignment/]);
});

test.each([
  ["canvas", student("Ada", "+4401", "ada")],
  ["canvas", student("Ada", "12.345.678", "ada")],
  ["brightspace", student("Ada", "+4401", "ada")],
  ["brightspace", student("Ada", "4401", "@ada", "ada@example.org")],
] as const)("%s finds %j by the one key that arrives whole", (site, odd) => {
  const { warnings, read } = imported(site, [odd]);
  expect([warnings, read().grades]).toEqual([[], [61.25]]);
});

test.each([
  ["canvas", student("Ada", "+4401", "")],
  ["canvas", student("Ada", "12.345.678", "")],
  ["brightspace", student("Ada", "", "-ada")],
] as const)("%s cannot find %j, which is warned of", (site, odd) => {
  const { warnings, read } = imported(site, [{ ...odd, email: "ada@example.org" }, CLASS[0]]);
  expect(read().grades).toEqual([undefined, 62.25]);
  expect(warnings).toEqual([/will not recognise Ada \(line 2\)/]);
});

test("Moodle takes nothing if an address begins like a formula, which is warned of", () => {
  const { warnings, read } = imported("moodle", [student("Ada", "1", "-ada"), CLASS[0]]);
  expect(read).toThrow(ImportFails);
  expect(warnings).toEqual([/will not recognise Ada \(line 2\).*whole import/]);
});

test.each(["csv", "excel"] as const)(
  "%s reads back as the class, with no cell that is a formula",
  (format) => {
    const rows = parse(writeGradebook(format, exported(CLASS, "Sevens")), { bom: true, columns: true });
    expect(rows.map(({ name, id, login, email }) => ({ name, id, login, email, canvasId: "" }))).toEqual(
      CLASS.map((one) => ({ ...one, name: one.name.replace(/^=/, "'=") })),
    );
    expect(rows.map(({ grade }) => Number(grade))).toEqual(gradesFor(CLASS));
  },
);

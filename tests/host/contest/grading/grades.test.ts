import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import {
  GRADEBOOK_FORMATS,
  type GradebookFormat,
  writeGradebook,
} from "../../../../host/contest/grading/gradebooks.js";
import { onCurve } from "../../../../host/contest/grading/curve.js";
import { gradeStudents } from "../../../../host/contest/grading/grades.js";
import { checkImport } from "../../../../host/contest/grading/import-check.js";
import { parseRoster } from "../../../../host/contest/grading/roster.js";
import { sevens } from "../../../support/built-in.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import type { TournamentResult } from "../../../../host/contest/tournament/result.js";

const row = (team: string, rank: number, score: number, margin = 0.001) => ({
  team,
  rank,
  score,
  low: score - margin,
  high: score + margin,
  games: 9,
  faults: 0,
});

const RESULT: TournamentResult = {
  game: "sevens",
  seed: "s",
  deals: 3,
  games: 9,
  standings: [row("L01", 1, 0.65), row("T11", 2, 0.45), { ...row("house:greedy", 3, 0.4), house: true }],
  excluded: [{ team: "T12.zip", stage: "validation", reason: "<b>damaged</b>" }],
};

const ROSTER =
  "name,id,login,email,team,league\nA,01,a,a@example.org,T11,L01\nB,02,b,b@example.org,T12,L01\nC,03,c,c@example.org,T13,\nD,04,d,d@example.org,,";

function graded(grades: object = {}, roster = ROSTER, result = RESULT) {
  return gradeStudents(
    result,
    parseRoster(Buffer.from(roster), "r.csv"),
    parseSettings(sevens, { grades }).grades,
  );
}

const marks = (grades: object) => graded(grades).grades.map(({ grade }) => grade?.toFixed(2));

test.each([
  [0, 50],
  [0.2, 50],
  [0.3, 65],
  [0.4, 80],
  [0.6, 90],
  [0.8, 100],
  [1, 100],
])("the curve turns %d into %d", (score, grade) => {
  expect(
    onCurve(
      [
        [0.2, 50],
        [0.4, 80],
        [0.8, 100],
      ],
      score,
    ),
  ).toBeCloseTo(grade);
});

test("excluded and absent teams get the set grade, and a student without a team none", () => {
  expect(marks({ excluded: 20 })).toEqual(["75.00", "20.00", "20.00", undefined]);
  expect(graded().grades.map(({ team }) => team?.status)).toEqual([
    "ranked",
    "excluded",
    "absent",
    undefined,
  ]);
});

test("a league makes up its weight of its students' grades", () => {
  expect(marks({ leagueWeight: 0.25 })).toEqual(["80.00", "23.75", "0.00", undefined]);
});

test("a grade is the decimal that the curve and the league's weight give on paper", () => {
  const gradeOf = (grades: object) => graded(grades).grades[0].grade;
  expect(
    gradeOf({
      curve: [
        [0, 60],
        [0.9, 84.69],
      ],
    }),
  ).toBe(72.345);
  expect(
    gradeOf({
      curve: [
        [0.45, 70.1],
        [0.65, 80.35],
      ],
      leagueWeight: 0.3,
    }),
  ).toBe(73.175);
});

test("with an anchor, the curve reads 0.5 plus the margin over it", () => {
  expect(marks({ anchor: "house:greedy" })[0]).toBe("85.00");
  expect(() => marks({ anchor: "house:strong" })).toThrow(/house:strong, but .* are: house:greedy/);
});

test("whoever is in only one of the roster and the tournament is reported", () => {
  expect(graded().warnings).toEqual([/^D \(line 5\) has no team/, /^T13 is on the roster but not/]);
  expect(graded({ leagueWeight: 0.5 }, "name,team\nA,T11").warnings).toEqual([
    /^A .* no league/,
    /^L01 .* no students/,
    /^T12\.zip .* no students/,
  ]);
});

test("intervals wider than a grade point get a warning", () => {
  const warnings = (margin: number) =>
    graded({}, "name,team\nA,T11", { ...RESULT, standings: [row("T11", 1, 0.5, margin)], excluded: [] })
      .warnings;
  expect([warnings(0.0049), warnings(0.02)]).toEqual([[], [/1 team.*up to 4\.0 points/]]);
});

describe("gradebooks", () => {
  const write = (format: GradebookFormat, roster = ROSTER, title = "Sevens", grades = {}) =>
    writeGradebook(format, { title, pointsPossible: 100, grades: graded(grades, roster).grades })
      .split("\n")
      .slice(0, -1);

  test("ours lists every student", () => {
    expect(write("csv")).toEqual([
      "team,name,id,login,email,rank,score,low,high,grade,status",
      "T11,A,01,a,a@example.org,2,0.4500,0.4490,0.4510,75.00,ranked",
      "T12,B,02,b,b@example.org,,,,,0.00,excluded",
      "T13,C,03,c,c@example.org,,,,,0.00,absent",
      ",D,04,d,d@example.org,,,,,,no-team",
    ]);
  });

  test.each([
    [
      "canvas",
      [
        "Student,ID,SIS User ID,SIS Login ID,Section,Sevens",
        "Points Possible,,,,,100.00",
        "A,,01,a,,75.00",
        "B,,02,b,,0.00",
        "C,,03,c,,0.00",
      ],
    ],
    [
      "brightspace",
      [
        "OrgDefinedId,Username,Sevens Points Grade,End-of-Line Indicator",
        "01,a,75.00,#",
        "02,b,0.00,#",
        "03,c,0.00,#",
      ],
    ],
    [
      "moodle",
      [
        "Email address,Sevens,Feedback",
        "a@example.org,75.00,T11 ranked 2 with a score of 0.450.",
        "b@example.org,0.00,T12 was excluded.",
        "c@example.org,0.00,T13 handed in no player.",
      ],
    ],
  ] as const)("%s lists those with a grade", (format, lines) => {
    expect(write(format)).toEqual(lines);
  });

  const check = (format: GradebookFormat, { roster = ROSTER, title = "Sevens", excluded = 0 }) =>
    checkImport(format, { title, pointsPossible: 100, grades: graded({ excluded }, roster).grades });

  test.each([
    [
      "moodle",
      { roster: "name,email,team\nA,a@example.org,T11\nB,,T11" },
      /e-mail address.*none for B \(line 3\)/,
    ],
    ["moodle", { roster: "name,email,team\nA,hidden,T11" }, /none for any student/],
    ["brightspace", { roster: "name,team\nA,T11" }, /none for any student/],
    ["brightspace", { roster: "Student,ID,SIS User ID,Team\nA,815,,T11" }, /none for any student/],
    ["canvas", { roster: "github_username,group_name\nocto,T11" }, /none for any student/],
    ...["My final grade", "Final Points", "Unposted Current Score", "Override Grade", "Section"].map(
      (title) => ["canvas", { title }, /Canvas does not import/],
    ),
  ])("%s would stumble on %j, so it is refused", (format, given, message) => {
    expect(() => check(format, given)).toThrow(message);
  });

  test.each([
    ["canvas", { title: "Section finals" }, []],
    ["canvas", { title: "final points" }, [/only in case/]],
    ["brightspace", {}, [/Maximum Points of "Sevens" to 100/]],
    ["brightspace", { excluded: 101 }, [/Maximum/, /caps the grade of B \(line 3\): 101.00; C/]],
    ["moodle", { excluded: 100.004 }, []],
    ["moodle", { excluded: 100.005 }, [/over 100, like that of B \(line 3\): 100.01/]],
    ["moodle", { excluded: -1 }, [/minimum/]],
  ])("%s with %j has the warnings %s", (format, given, warnings) => {
    expect(check(format, given)).toEqual(warnings);
  });

  test("Excel's is ours after a byte-order mark", () => {
    expect(write("excel").join("\n")).toBe(`\ufeff${write("csv").join("\n")}`);
  });

  test.each(GRADEBOOK_FORMATS)("%s rounds half a cent up", (format) => {
    const grades = {
      curve: [
        [0, 60],
        [0.9, 84.69],
      ],
      excluded: 1.005,
    };
    expect(write(format, ROSTER, "Sevens", grades).join("\n")).toMatch(/,72\.35\b.*\n.*,1\.01\b/);
  });

  test("feedback calls a team by its title", () => {
    expect(write("moodle", "email,team\na@example.org,T-11")[1]).toContain(",T-11 ranked 2");
  });

  test.each(["csv", "canvas", "brightspace", "moodle"] as const)(
    "%s has no formula, under either list separator",
    (format) => {
      const lines = write(format, 'name,id,login,email,team\n=1+1,+1,"x;=2",@x,T13', "-title", {
        excluded: -5,
      });
      expect(
        parse(lines.join("\n"))
          .flat()
          .filter((cell: string) => /^[=+@-]/.test(cell)),
      ).toEqual(["-5.00"]);
      expect(lines.join("\n").replace(/"[^"]*"/g, "")).not.toContain(";");
    },
  );
});

import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { parseRoster } from "../../../../host/contest/grading/roster.js";
import { zip } from "../../../support/files.js";

const read = (content: string | Buffer) => parseRoster(Buffer.from(content), "class.csv");
const withoutLines = (content: string | Buffer) => read(content).map((student) => ({ ...student, line: 0 }));

const CLEAN = 'name,id,email,team\n"É, Student",0001,a@example.org,T11\nStudent B,0002,b@example.org,\n';

test("ids are text, and a student may lack a team", () => {
  expect(read(CLEAN)).toMatchObject([
    { line: 2, name: "É, Student", id: "0001", email: "a@example.org", team: "T11", league: "" },
    { line: 3, name: "Student B", id: "0002", team: "" },
  ]);
});

const delimited = (delimiter: string) => CLEAN.replace(/,(?! )/g, delimiter);

test.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16 and tabs", iconv.encode(delimited("\t"), "utf-16le", { addBOM: true })],
  ["Windows-1252 and semicolons", iconv.encode(delimited(";"), "windows-1252")],
  ["Excel's sep line", `sep=;\n${delimited(";")}`],
  ["a title, and blank rows", `Teams, 2B03\n,,,\n\n${CLEAN.replace("T11\n", "T11\n,,,\n\n")}`],
  [
    "other case and stray spaces",
    CLEAN.replace("name,id,email,team", " Name , ID ,E-Mail, GROUP_NAME").replace("T11", " t11\u00a0"),
  ],
  ["ids guarded against a spreadsheet", CLEAN.replace("0001", '="0001"').replace("0002", "'0002")],
  ["a row twice, and the header again", `${CLEAN}${CLEAN}`],
  ["a last cell left off", CLEAN.replace("org,\n", "org\n")],
])("a roster with %s reads as a clean one", (_name, content) => {
  expect(withoutLines(content)).toEqual(withoutLines(CLEAN));
});

test.each([
  [
    "Canvas's gradebook",
    'Student,ID,SIS User ID,SIS Login ID,Section,Quiz,Team\n,,,,,Manual Posting,\n    Points Possible,,,,,10,\n"A, Student",815,0042,sa,C01,9,T11',
    { name: "A, Student", canvasId: "815", id: "0042", login: "sa", section: "C01" },
  ],
  [
    "Canvas's groups",
    "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id\nStudent A,815,0042,sa,C01,T11,3",
    { name: "Student A", canvasId: "815", id: "0042", login: "sa" },
  ],
  [
    "Brightspace",
    "OrgDefinedId,Username,Last Name,First Name,Group,End-of-Line Indicator\n#0042,#sa,A,Student,T11,#",
    { name: "Student A", id: "0042", login: "sa", canvasId: "" },
  ],
  [
    "Moodle",
    '"First name",Surname,"ID number","Email address",Groups,League\nStudent,A,0042,a@example.org,T11,l01',
    { name: "Student A", id: "0042", email: "a@example.org", league: "L01" },
  ],
])("the headings of %s are known", (_name, content, student) => {
  expect(read(content)).toMatchObject([{ ...student, team: "T11" }]);
});

test.each([
  ["name,id\nA,1", 'no header row with a column "team"'],
  ["", "no header row"],
  ["name,team\n", "no students"],
  ["id,team\n1,T11\n\n1,T12", "line 4: it has the id, login or e-mail address of line 2"],
  ["name,team\nA, Student,T11", "line 2: it has more cells than the header's 2"],
  ["name,team,group\nA,T11,T12", 'line 2: the columns "team" and "group" differ'],
  ["id,team\n4.00123E+08,T11", "line 2: a spreadsheet has rounded the id"],
  ["title\nname,team\nA,Team 11", 'line 3: "Team 11" cannot be a team'],
  ["name,team\n,T11", "line 2: it has the team T11, but no student"],
  ['name,team\nA,T11\n"B,T12\nC,T13', "line 3: a quotation mark is never closed"],
  ['name,id,team\n"B,1,T11\n"A",2,T12', "line 2: a quotation mark is never closed"],
  ["name,team,league\nA,T11,\nB, Student,T11,", "line 3: it has more cells"],
  [zip({ "xl/workbook.xml": "" }), "Save it as CSV"],
])("roster %# is refused: $1", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("two students may share a name", () => {
  expect(read("name,team\nA,T11\nA,T12")).toHaveLength(2);
});

import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { parseRoster } from "../../../../host/contest/grading/roster.js";
import { zip } from "../../../support/files.js";

const parse = (content: string | Buffer, entrants?: string[]) =>
  parseRoster(Buffer.from(content), "class.csv", entrants);
const read = (content: string | Buffer) => parse(content).students;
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
  ["a rule, a total and a fence", `${CLEAN.replace("team\n", "team\n-,-,-,-\n")}Total,2,,23\n\`\`\``],
  ["ids as fractions and in wide digits", CLEAN.replace("0001", "0001.0").replace("0002", "０００２")],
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
  [
    "Canvas's class roster",
    "Student Name,Student ID,Student SIS ID,Email,Section Name,Team\nStudent A,815,0042,a@example.org,C01,T11",
    { name: "Student A", canvasId: "815", id: "0042", section: "C01" },
  ],
  [
    "Canvas's class roster, for one who may see no SIS ids",
    "Student Name,Student ID,Student SIS ID,Team\nStudent A,815,,T11",
    { canvasId: "815", id: "" },
  ],
  [
    "Canvas's gradebook with only logins",
    "Student,ID,SIS Login ID,Section,Team\nA,815,sa,C01,T11",
    { canvasId: "815", id: "", login: "sa" },
  ],
  [
    "Canvas's gradebook with neither",
    "Team,Student,ID,Section\n,Points Possible,,\nT11,A,815,C01",
    { canvasId: "815", id: "" },
  ],
  [
    "Canvas's gradebook with split names, and a column of the staff's",
    "LastName,FirstName,ID,SIS User ID,Student ID,Team Project (7),Team\nA,Student,815,0042,0042,9,T11",
    { name: "Student A", canvasId: "815", id: "0042" },
  ],
  [
    "Canvas's quiz report",
    "name,id,sis_id,section,section_sis_id,team\nA,815,0042,C01,7,T11",
    { canvasId: "815", id: "0042" },
  ],
  [
    "Moodle's users",
    "id,username,firstname,lastname,idnumber,group\n815,sa,Student,A,,T11",
    { id: "", canvasId: "", login: "sa" },
  ],
  [
    "Moodle's grading worksheet",
    "Identifier,Full name,Email address,Group\nParticipant 815,Student A,a@example.org,T11",
    { name: "Student A", id: "", login: "" },
  ],
  [
    "Brightspace's data sets",
    "UserId,OrgDefinedId,UserName,GroupName\n815,0042,sa,T11",
    { id: "0042", login: "sa" },
  ],
  [
    "Brightspace's categories",
    "OrgDefinedId,Lab Groups,Project Teams,Team Quiz Points Grade\n#0042,Monday,T11,9",
    { id: "0042" },
  ],
  [
    "Blackboard",
    "Group Code*,User Name*,Student Id,First Name,Last Name,Group Set\nT11,sa,0042,Student,A,Projects",
    { name: "Student A", id: "0042", login: "sa" },
  ],
  ...[
    ["a@example.org", { email: "a@example.org", name: "Stu" }],
    ["0042", { id: "0042" }],
    ["sa42", { login: "sa42" }],
    ["Student A", { name: "Student A" }],
  ].map(([identifier, fields]) => [
    `GitHub Classroom, by ${identifier}`,
    `identifier,github_username,github_id,name,group_name\n${identifier},octo,815,Stu,T11`,
    { id: "", login: "", githubLogin: "octo", ...fields },
  ]),
  [
    "a registry",
    "ID,Registration Number,Student Email,Team\n1,0042,a@example.org,T11",
    { id: "0042", email: "a@example.org" },
  ],
  ["a list by number", "Student #,Name,Team #\n0042,A,T11", { id: "0042", name: "A" }],
  ["a list with an empty column", "Student ID,ID,Team\n,0042,T11", { id: "0042" }],
])("the headings of %s are known", (_name, content, student) => {
  expect(read(content)).toMatchObject([{ ...student, team: "T11" }]);
});

test.each([
  ["name,id\nA,1", 'no header row with a column "team"'],
  ["", "no header row"],
  ["name,team\n", "no students"],
  ["id,team\n1,T11\n\n1,T12", /"T11" and "T12" could each be the team .*line 2 and line 4/],
  ["id,name,team\n1,A,T11\n1,B,T11", "line 3: it has the id, login or e-mail address of line 2"],
  ["name,student,team\nA,B,T11", 'line 2: the columns "name" and "student" differ'],
  ['name,groups\nA,"Lab A, Red, Blue"', 'line 2: "Red" and "Blue" could each be the team'],
  ['name,team\nA,Red\nB,"Red, Blue"', 'line 3: "Red" and "Blue" could each be the team'],
  ["name,team\nA,T11/T12", '"T11" and "T12" could each be the team'],
  ["name,team\nA,Team 1.1\nB,Team 11", /line 3: "Team 11" and "Team 1.1" of line 2 .* module name Team11/],
  ["name,team,league\nA,Top Ten,top-ten", "module name topten"],
  ["name,team\nA, Student,T11", "line 2: it has more cells than the header's 2"],
  ["name,team,group\nA,T11,T12", 'line 2: "T11" and "T12" could each be the team'],
  ["id,team\n4.00123E+08,T11", "line 2: a spreadsheet has rounded the id"],
  ["title\nname,team\nA,???", 'line 3: "???" cannot be a team'],
  ["name,team\nA,#REF!", "line 2: a spreadsheet has put #REF! in place of the team"],
  ["name,team\nA,1.1E+01", "line 2: a spreadsheet has put 1.1E+01"],
  ["name,team\n,T11", "line 2: it has the team T11, but no student"],
  ['name,team\nA,T11\n"B,T12\nC,T13', "line 3: a quotation mark is never closed"],
  ['name,id,team\n"B,1,T11\n"A",2,T12', "line 2: a quotation mark is never closed"],
  ["name,team,league\nA,T11,\nB, Student,T11,", "line 3: it has more cells"],
  [zip({ "xl/workbook.xml": "" }), "Save it as CSV"],
])("roster %# is refused: $1", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("what stands for a missing id is none, so students may share it", () => {
  expect(read("name,id,email,team\nA,#N/A,-,T11\nB,#N/A,-,T11\nC,#REF!,n/a,T11")).toMatchObject(
    Array(3).fill({ id: "", email: "" }),
  );
});

test("a row's number is an id only where the row has nothing else", () => {
  const ids = read("ID,Student ID,Name,Team\n1,0042,A,T11\n2,,B,T11\n3,,,T11").map(({ id }) => id);
  expect(ids).toEqual(["0042", "", "3"]);
});

test("two students may share a name", () => {
  expect(read("name,team\nA,T11\nA,T12")).toHaveLength(2);
});

test.each([
  ["Name,Surname", "Ada,Example", "Ada Example"],
  ["Name,First name", "Example,Ada", "Ada Example"],
  ["Name,Vorname", "Example,Ada", "Ada Example"],
  ["Name,Surname", "Lee,Lee", "Lee Lee"],
  ["Name,Surname", "Adams,Ada", "Adams Ada"],
  ["Name,Surname", "Ada van Example,van Example", "Ada van Example"],
  ["Name,First name", '"Example, Ada",Ada', "Example, Ada"],
  ["Name,First name,Last name", "Ada Example,Adelaide,Example", "Ada Example"],
  ["Full name,First name", "Bob Sample,Robert", "Bob Sample"],
  ["Forename,Middle name,Family name", "Ada,B.,Example", "Ada B. Example"],
  ["First name,Last name", "Ada,", "Ada"],
])("under %s, %s is the name %s", (header, cells, name) => {
  expect(read(`${header},Team\n${cells},T11`)[0].name).toBe(name);
});

test.each([
  ["a list", 'id,groups\n1,"Lab A, T11"\n2,"T12, Night owls"', [], ["T11", "T12"]],
  ["a list with a league", 'id,groups\n1,"L01, T11"\n2,L01', [], ["T11 L01", " L01"]],
  ["a list beside a league", 'id,groups,league\n1,"Premier, Red",Premier', [], ["Red Premier"]],
  [
    "a list with titles",
    'id,groups\n1,"Lab Rats, Monday tutorial"\n2,"Lab 2, The A-Team"',
    [],
    ["LabRats", "TheATeam"],
  ],
  [
    "a list, for those in no team",
    'id,groups\n1,"Owls, T11"\n2,Owls\n3,Lab C\n4,No groups',
    [],
    ["T11", "", "", ""],
  ],
  ["a tournament's teams", 'id,groups\n1,"Owls, Red"\n2,"Absent, Owls"', ["red"], ["Red", "Absent"]],
  [
    "a row for each group",
    "id,group code\n1,Lab_gc_1\n1,Project_gc_Group_gc_1\n2,Lab_gc_1",
    [],
    ["ProjectGroup1", ""],
  ],
  ["two columns", "id,groups,team\n1,Lab A,Red", [], ["Red"]],
  ["a column of labs", "id,group,project team\n1,Lab A,Red", [], ["Red"]],
  ["the plainest column", "id,group,old team\n1,Red,T05", [], ["Red"]],
  ["labs, where they are all there is", "id,group\n1,Lab Group 1", [], ["LabGroup1"]],
  ["a title with commas", 'id,team\n1,"Veni, Vidi, Vici"\n2,N/A\n3,-', [], ["VeniVidiVici", "", ""]],
])("the team is found in %s", (_name, content, entrants, places) => {
  const { students } = parse(content, entrants);
  expect(students.map(({ team, league }) => (league ? `${team} ${league}` : team))).toEqual(places);
});

test("a team keeps its title, in its first spelling", () => {
  const { students, titles } = parse("id,Project Teams,League\n1,The A-Team,League 1\n2,the a-team,\n3,T11,");
  expect(students[0]).toMatchObject({ team: "TheATeam", league: "League1" });
  expect([...titles]).toEqual([
    ["theateam", "The A-Team"],
    ["league1", "League 1"],
  ]);
});

const withStrayByte = (start: string) =>
  Buffer.concat([Buffer.from(`${start}name,team\nJosé,T11\nB`), Buffer.of(0xa0), Buffer.from(",T12")]);

test.each([
  ["nothing of UTF-8", `\ufeff${CLEAN}`, []],
  ["thousands in an id", "id;team\n1 450 011;T11", [/thousands separators/]],
  ["UTF-16", iconv.encode(CLEAN, "utf-16be"), [/read as UTF-16BE/]],
  ["a stray byte", withStrayByte(""), [/line 3 that is not UTF-8, so it was read as Windows-1252/]],
  ["a stray byte after a BOM", withStrayByte("\ufeff"), [/line 3 .* lost a character/]],
  [
    "the other groups",
    'id,groups\n1,"Lab A, T11"\n2,"Lab B, T11"',
    [/Not taken for a team: "Lab A" and "Lab B"/],
  ],
  [
    "Blackboard's empty group",
    "Group Code,User Name\nT11,sa\nT12,",
    [/Line 3 has the group "T12", but no student/],
  ],
])("the warnings tell %s", (_name, content, warnings) => {
  expect(parse(content).warnings).toEqual(warnings);
});

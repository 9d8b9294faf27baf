import { expect, test } from "vitest";
import { parseRoster } from "../../../../host/contest/grading/roster.js";
import { matchStudents } from "../../../../host/contest/grading/same-student.js";

const read = (rows: string) => parseRoster(Buffer.from(rows.replaceAll(" / ", "\n")), "file").students;
const FULL = "name,id,email,team / Ann,01,a@example.org,T1 / Bob,02,b@example.org,T2";

test.each([
  ["a corrected id", FULL, FULL.replace("01", "001"), [2, 3]],
  ["swapped ids", FULL, "name,id,email,team / Ann,02,a@example.org,T1 / Bob,01,b@example.org,T2", [2, 3]],
  ["a column less", FULL, "email,team / b@example.org,T1 / a@example.org,T1", [3, 2]],
  ["another student under a used id", FULL, "name,id,email,team / Zed,02,z@example.org,T2", [undefined]],
  ["a namesake", "name,team / Kim,T1", "name,team / Kim,T2 / Kim,T1", [undefined, 2]],
])("%s", (_name, before, after, lines) => {
  const students = read(after);
  const matches = matchStudents(read(before), students);
  expect(students.map((student) => matches.get(student)?.line)).toEqual(lines);
});

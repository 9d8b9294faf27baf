import { expect, test } from "vitest";
import { teamNameFor } from "../../validator/intake/names.js";

test.each([
  ["T11", "T11"],
  ["red", "red"],
  ["Project Group 1", "ProjectGroup1"],
  ["The A-Team", "TheATeam"],
  ["E\u0301quipe 7", "\u00c9quipe7"],
  ["?!", undefined],
  ["", undefined],
  ["long name ".repeat(9), undefined],
])("the title %j gives the name %j", (title, name) => {
  expect(teamNameFor(title)).toBe(name);
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { answerQuery } from "../../validator/intake/served-tree.js";
import { submissionAt } from "../../validator/intake/submission.js";
import { folder } from "../support/files.js";

const root = folder({
  "T11/T11.ts": "",
  "T11/lib/T11Core.ts": "",
  "T11/T11Weights.json": "",
  "T11/token.txt": "",
  "T12.zip": "",
  "T13.zip": "",
  "T14.ts": "",
});

test.each([
  ["T11", "read", "lib/T11Core.ts", true],
  ["T11", "read", "T11Weights.json", true],
  ["T11", "list", "lib", true],
  ["T11", "read", "token.txt", false],
  ["T11", "read", "../T14.ts", false],
  ["T11", "read", join(root, "T14.ts"), false],
  ["T11", "list", "..", false],
  ["T12.zip", "read", "T12.zip", true],
  ["T12.zip", "read", "T13.zip", false],
  ["T12.zip", "list", ".", false],
  ["T14.ts", "read", "T13.zip", false],
])("the validator of %s asks to %s %s: %s", async (path, method, file, isServed) => {
  expect("value" in (await answerQuery(submissionAt(join(root, path)), { method, path: file }))).toBe(
    isServed,
  );
});

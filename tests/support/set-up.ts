import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, inject } from "vitest";
import { removeScratch } from "./files.js";

// The commands that tests start then load quicker.
process.env.NODE_COMPILE_CACHE = join(inject("runFolder"), "compiled");
fc.configureGlobal({ seed: 7 });
afterAll(removeScratch);

// To toMatchObject, a regular expression is an object without properties, which anything would match.
expect.addEqualityTesters([
  (actual, expected) =>
    expected instanceof RegExp ? typeof actual === "string" && expected.test(actual) : undefined,
]);

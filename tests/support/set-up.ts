import fc from "fast-check";
import { afterAll, expect } from "vitest";
import { removeScratch } from "./files.js";
import { closeKeptWorkers } from "./kept-workers.js";

fc.configureGlobal({ seed: 7 });
afterAll(removeScratch);
afterAll(closeKeptWorkers);

// To toMatchObject, a regular expression is an object without properties, which anything would match.
expect.addEqualityTesters([
  (actual, expected) =>
    expected instanceof RegExp ? typeof actual === "string" && expected.test(actual) : undefined,
]);

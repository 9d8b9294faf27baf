import { expect, test } from "vitest";

test("a regular expression in an expected object is matched against text", () => {
  expect([{ message: "foo" }]).toMatchObject([{ message: /o+/ }]);
  expect([{ message: "foo" }]).not.toMatchObject([{ message: /bar/ }]);
  expect({ message: undefined }).not.toMatchObject({ message: /./ });
});

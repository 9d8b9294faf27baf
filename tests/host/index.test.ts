import { expect, test } from "vitest";
import * as api from "../../host/index.js";
import { file } from "../support/files.js";
import { CORRECT } from "../support/players.js";

test("the package exports seven functions, each of which must be kept for good", () => {
  expect(Object.keys(api).sort()).toEqual([
    "check",
    "compare",
    "play",
    "qualify",
    "regrade",
    "similar",
    "tournament",
  ]);
});

test("a verdict is a result, and wrong usage is a rejection with a code", async () => {
  const submission = file("T11.ts", CORRECT);
  expect(await api.check(submission)).toEqual({ team: "T11", submission, accepted: true, diagnostics: [] });
  await expect(api.check(submission, { game: "chess" })).rejects.toMatchObject({
    code: "usage",
    message: /no game "chess"/,
  });
  await expect(api.qualify([])).rejects.toMatchObject({ code: "usage" });
});

test("a player of another game is told so, and nothing else", async () => {
  const { diagnostics } = await api.check("submissions/nimmt/T12");
  expect(diagnostics).toMatchObject([{ code: "forbidden-import", advice: /6 Nimmt!.*add --game nimmt/ }]);
});

import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { layeringProblem } from "../../scripts/layering-rule.js";

test.each([
  ["host/cli/main.ts", "host/api/play.js"],
  ["validator/validator.ts", "sandbox/types.js"],
  ["host/games/sevens/house/strong.ts", "host/games/sevens/types.js"],
  ["host/games/sevens/play.ts", "host/base/lists.js"],
])("%s may import %s", (importer, imported) => {
  expect(layeringProblem(importer, imported)).toBeUndefined();
});

test.each([
  ["sandbox/types.ts", "host/engine/game.js", /not below/],
  ["validator/validate.ts", "host/base/usage-error.js", /not below/],
  ["host/players/player.ts", "host/runner/types.js", /not below/],
  ["host/cli/main.ts", "host/web/panel.js", /not below/],
  ["host/runner/fixture.ts", "host/games/sevens/turn.js", /Nothing outside the game/],
  ["host/games/registry.ts", "host/games/sevens/game.js", /Nothing outside the game/],
  ["host/games/sevens/play.ts", "host/engine/referee.js", /only through "cardroom\/game"/],
  ["host/cli/main.ts", "host/new/thing.js", /in no layer/],
])("%s may not import %s", (importer, imported, problem) => {
  expect(layeringProblem(importer, imported)).toMatch(problem);
});

test("the project's linter applies it, and keeps I/O out of the rules", async () => {
  const source = 'import "node:fs";\nimport "../../cli/text.js";\n';
  const [{ messages }] = await new ESLint().lintText(source, { filePath: "host/games/sevens/reward.ts" });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(["no-restricted-imports", "cardroom/layering"]);
});

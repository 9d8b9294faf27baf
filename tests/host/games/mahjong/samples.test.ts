import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { qualify } from "../../../support/pool.js";

const sample = (team: string) =>
  fileURLToPath(new URL(`../../../../submissions/mahjong/${team}`, import.meta.url));

test("a sample with submodules plays legally in the sandbox, and the one with a mistake is caught", async () => {
  const { teams } = await qualify(["T13", "T15"].map(sample), { game: "mahjong", scenario: "every-seat" });
  expect(teams).toMatchObject([
    { qualified: true, diagnostics: [] },
    { qualified: false, scenarios: [{ fault: { routine: "TakeTurn" } }] },
  ]);
});

import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { qualify } from "../../../support/pool.js";

const sample = (team: string) =>
  fileURLToPath(new URL(`../../../../submissions/evolution/${team}`, import.meta.url));

test("a sample with submodules hunts legally in the sandbox, and the one with a mistake is told what it is", async () => {
  const { teams } = await qualify(["T13", "T15"].map(sample), {
    game: "evolution",
    scenario: "warning-call",
  });
  expect(teams).toMatchObject([
    { qualified: true, diagnostics: [] },
    {
      qualified: false,
      scenarios: [{ fault: { message: expect.stringContaining("right neighbour has it") } }],
    },
  ]);
});

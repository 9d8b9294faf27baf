import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../../support/commands.js";
import { file, folder, newPath } from "../../support/files.js";
import { inserting } from "../../support/players.js";
import { gradescope } from "../../support/importers.js";
import { cardroom } from "../../support/processes.js";

const RUN = join(import.meta.dirname, "../contest/tournament/stored/format-1");
const roster = () => file("class.csv", "id;team\n01;T12\n02;T19\n03;\n");

test("grades go to stdout, and warnings to stderr", async () => {
  const { status, stdout, stderr } = await runCommand([
    "grades",
    RUN,
    "--roster",
    roster(),
    "--format",
    "brightspace",
  ]);
  expect([status, stdout]).toEqual([
    0,
    "OrgDefinedId,Username,Sevens tournament Points Grade,End-of-Line Indicator\n01,,100.00,#\n02,,0.00,#\n",
  ]);
  expect(stderr).toMatch(/^warning: 03 \(line 4\) has no team[^]*Maximum Points/);
});

test("--out writes the file, but never over the roster", async () => {
  const [list, out] = [roster(), newPath()];
  const writeTo = (path: string) =>
    runCommand(["grades", RUN, "--roster", list, "--format", "excel", "--out", path]);
  const [written, refused] = [await writeTo(out), await writeTo(list)];
  expect([written.stdout, readFileSync(out, "utf8")]).toEqual([
    `Wrote 2 grades to ${out}.\n`,
    /^\ufeffteam,name.*\nT12,,01,/,
  ]);
  expect([refused.status, refused.stderr, readFileSync(list, "utf8")]).toEqual([
    2,
    /would replace/,
    /^id;team/,
  ]);
});

test("a settings file replaces the run's curve", async () => {
  const config = file("course.json", '{ "grades": { "curve": [[0, 0], [1, 10]], "excluded": 2 } }');
  const { students } = JSON.parse(
    (await runCommand(["grades", RUN, "--roster", roster(), "--config", config, "--json"])).stdout,
  );
  expect(students).toMatchObject([
    { id: "01", grade: 10 },
    { grade: 2, team: { status: "excluded", reason: /faulted/ } },
    { grade: null },
  ]);
});

test("an unfinished run gives no grades", async () => {
  const run = newPath();
  cpSync(RUN, run, { recursive: true });
  writeFileSync(join(run, "journal.jsonl"), "");
  expect(await runCommand(["grades", run, "--roster", roster()])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: /not finished/,
  });
});

test("Gradescope gets a test for the check and for each scenario, as plain text", async () => {
  const results = async (files: Record<string, string>) =>
    gradescope.parse(
      JSON.parse(
        (await runCommand(["qualify", folder(files, "submission"), "--format", "gradescope"])).stdout,
      ),
    );
  const failing = await results({
    "T11.ts": inserting("start", 'if (players > 19) throw new Error("<b>full</b>");'),
  });
  expect(failing).toMatchObject({
    score: failing.tests.length - 1,
    output: /does not qualify/,
    output_format: "text",
  });
  expect(failing.tests.filter(({ status }: { status: string }) => status !== "passed")).toEqual([
    {
      name: "larger-limits",
      score: 0,
      max_score: 1,
      status: "failed",
      output: /<b>full<\/b>/,
      output_format: "text",
    },
  ]);

  const rejected = await results({ "T11.ts": "", "T12.ts": "" });
  expect([rejected.score, rejected.tests.length, rejected.tests[0].output]).toEqual([
    0,
    failing.tests.length,
    /Several files/,
  ]);
});

test("Gradescope gets a valid file when the command itself fails", async () => {
  const { status, stdout } = await cardroom(["qualify", join(folder(), "gone"), "--format", "gradescope"]);
  expect([status, gradescope.parse(JSON.parse(stdout))]).toMatchObject([
    2,
    { score: 0, output: /no file or folder .*gone/ },
  ]);
});

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkApplicants } from "../../../host/api/applicants.js";
import { checkAll, labelOf } from "../../../host/api/submissions.js";
import { readSiteName } from "../../../validator/class/sites.js";
import { file, type Files, folder, newPath, zip } from "../../support/files.js";
import { inProcessValidator, testJob, testPool } from "../../support/pool.js";

/** Which files are taken is settled before they are compiled, so a player need only say what it imports. */
const [OLD, NEW, CORE] = ["// old", "// new", "// core"];
const withCore = (team: string) => `import "./${team}Core";`;

async function intake(path: string) {
  const job = { ...(await testJob()), pool: testPool({ makeValidator: () => inProcessValidator }) };
  let listing = "";
  const onListing = (lines: string[]) => (listing = lines.join("\n"));
  const { submissions } = await checkApplicants(job, [path], { out: newPath(), onListing });
  return { job, submissions, listing };
}

const DOWNLOADS: Record<string, [Files, string]> = {
  Canvas: [
    {
      "exampleada_101_9001_T11-2.zip": zip({ "T11.ts": NEW }),
      "samplebo_LATE_102_8002_Red.ts": OLD,
      "samplebo_LATE_102_9002_Red-1.ts": withCore("Red"),
      "samplebo_LATE_102_9003_RedCore-1.ts": CORE,
      "samplebo_LATE_102_9004_report.pdf": "",
      "group_13_103_9005_T13.rar": "",
    },
    `Files taken
  Red  samplebo_LATE_102_9002_Red-1.ts, samplebo_LATE_102_9003_RedCore-1.ts
  T11  exampleada_101_9001_T11-2.zip
Files taken for no team
  group_13_103_9005_T13.rar (no main module was found)
  samplebo_LATE_102_8002_Red.ts
  samplebo_LATE_102_9004_report.pdf`,
  ],
  Moodle: [
    {
      "Project Group 1-Ada Example_301_assignsubmission_file/ProjectGroup1.ts": NEW,
      "Project Group 1-Ada Example_301_assignsubmission_file/Tune.ts": "",
      "Project Group 1-Ada Example_301_assignsubmission_onlinetext/onlinetext.html": "",
      "Project Group 1-Bo Sample_302_assignsubmission_file/ProjectGroup1.ts": NEW,
      "Cy Test_303_assignsubmission_file_T12.ts": withCore("T12"),
      "Cy Test_303_assignsubmission_file_T12Core.ts": CORE,
    },
    `Files taken
  ProjectGroup1  Project Group 1-Ada Example_301_assignsubmission_file/ProjectGroup1.ts
  T12            Cy Test_303_assignsubmission_file_T12.ts, Cy Test_303_assignsubmission_file_T12Core.ts
Files taken for no team
  in Project Group 1-Ada Example_301_assignsubmission_file/: Tune.ts
  Project Group 1-Ada Example_301_assignsubmission_onlinetext/ (its sender's player is in another upload)
  Project Group 1-Bo Sample_302_assignsubmission_file/ (a copy of what was taken for ProjectGroup1)`,
  ],
  Brightspace: [
    {
      "41-90 - Ada Example - Oct 1, 2026 1205 AM/T11.ts": NEW,
      "41-90 - Ada Example - Sep 30, 2026 926 PM/T11.ts": OLD,
      "41-90 - Ada Example - Sep 2, 2026 926 PM/L01.ts": NEW,
      "42-90 - Group 2 - Bo Sample - Sep 30, 2026 1159 AM - T12.ts": OLD,
      "42-90 - Group 2 - Cy Test - Sep 30, 2026 101 PM - T12 (1).ts": NEW,
      "index.html": "",
    },
    `Files taken
  L01  41-90 - Ada Example - Sep 2, 2026 926 PM/L01.ts
  T11  41-90 - Ada Example - Oct 1, 2026 1205 AM/T11.ts
  T12  42-90 - Group 2 - Cy Test - Sep 30, 2026 101 PM - T12 (1).ts
Files taken for no team
  41-90 - Ada Example - Sep 30, 2026 926 PM/ (its sender has a newer upload)
  42-90 - Group 2 - Bo Sample - Sep 30, 2026 1159 AM - T12.ts (its sender has a newer upload)
  index.html`,
  ],
  Blackboard: [
    {
      "Final_ada_attempt_2026-09-24-21-26-05.txt": "",
      "Final_ada_attempt_2026-09-24-21-26-05_T11.ts": OLD,
      "Final_ada_attempt_2026-09-25-08-00-00_T11.ts": NEW,
      "Final_bo_poging_2026-09-24-10-00-00_our player.zip": zip({ "p/T12.ts": NEW }),
    },
    `Files taken
  T11  Final_ada_attempt_2026-09-25-08-00-00_T11.ts
  T12  Final_bo_poging_2026-09-24-10-00-00_our player.zip
Files taken for no team
  Final_ada_attempt_2026-09-24-21-26-05.txt
  Final_ada_attempt_2026-09-24-21-26-05_T11.ts (its sender has a newer upload)`,
  ],
  "GitHub Classroom": [
    {
      "sevens-submissions/sevens-red/.git/config": "",
      "sevens-submissions/sevens-red/src/Red.ts": NEW,
      "sevens-submissions/sevens-red/README.md": "",
      "sevens-submissions/sevens-the-a-team/TheATeam.ts": NEW,
    },
    `Files taken
  Red       sevens-submissions/sevens-red/src/Red.ts
  TheATeam  sevens-submissions/sevens-the-a-team/TheATeam.ts
Files taken for no team
  in sevens-submissions/sevens-red/: README.md`,
  ],
};

describe.each(Object.entries(DOWNLOADS))("a download from %s", (_site, [files, listing]) => {
  test.each([
    ["unpacked", () => folder(files)],
    ["zipped", () => file("submissions.zip", zip(files))],
  ])("is a class, %s, and each submission is found again by its path", async (_form, make) => {
    const found = await intake(make());
    expect(found.listing).toBe(listing);
    const again = await checkAll(
      found.job,
      found.submissions.map(({ path }) => path),
    );
    const taken = (submission) => [labelOf(submission), [...submission.files]];
    expect(again.map(taken)).toEqual(found.submissions.map(taken));
  });
});

test("a download may lie zipped in a folder, beside the roster", async () => {
  const root = folder({ "submissions.zip": zip({ "a/T11.ts": NEW, "b/T12.ts": NEW }), "roster.csv": "" });
  expect((await intake(root)).listing).toMatch(/T12 {2}submissions\.zip\/b\/T12\.ts\n.*\n {2}roster\.csv$/);
  await expect(intake(join(root, "submissions.zip/c"))).rejects.toThrow(
    /no file or folder .*submissions\.zip\/c/,
  );
});

test.each([
  ["two senders", "exampleada_101_9001_T11.ts", "samplebo_102_9002_T11-1.ts"],
  [
    "a language whose months are unknown",
    "1-9 - A - 3 mei 2026 0926/T11.ts",
    "1-9 - A - 4 mei 2026 0926/T11.ts",
  ],
  ["one minute", "1-9 - A - May 3, 2026 926 PM/T11.ts", "1-9 - B - May 3, 2026 926 PM/T11.ts"],
])("of two different players for a team, from %s, neither is chosen", async (_name, first, second) => {
  await expect(intake(folder({ [first]: OLD, [second]: NEW }))).rejects.toThrow(
    /Team T11 has two submissions/,
  );
});

test.each([
  ["one zip and one module", { "final.zip": zip({ "T11.ts": NEW }), "b/T12.ts": NEW }, "T11, T12"],
  [
    "a download for each section, and a late file",
    {
      "a.zip": zip({ "a_1_11_T11.ts": NEW, "b_2_12_T12 (1)-1.ts": NEW }),
      "b/Cy_Test_3_13_T13.zip": zip({ "T13.ts": NEW }),
      "b/Cy_Test_3_14_report.zip": zip({ "report.pdf": "" }),
      "b/group_4_104_9004_T14.ts": NEW,
      "T15.ts": NEW,
    },
    "T11, T12, T13, T14, T15",
  ],
  [
    "a file that is named to pass for another sender's",
    { "a_101_9001_T11.ts": NEW, "b_102_9002_a_101_9999_T11.ts": OLD },
    "T11, b_102_9002_a_101_9999_T11.ts",
  ],
  [
    "a sender's name that runs into its dash",
    { "1-9 - Ada- Oct 1, 2026 905 AM - T11.ts": NEW, "2-9 - Bo- Oct 1, 2026 905 AM - T12.ts": NEW },
    "T11, T12",
  ],
])("a class of %s loses nobody", async (_name, files, teams) => {
  expect((await intake(folder(files))).submissions.map(labelOf).sort().join(", ")).toBe(teams);
});

test("a site's file with any name can be given its team", async () => {
  const [checked] = await checkAll(await testJob(), [file("ada_101_9001_player.ts", NEW)], "T11");
  expect(checked.diagnostics[0].code).toBe("missing-export");
});

test("a failed resubmission gets its reason, and does not replace the player", async () => {
  const { submissions } = await intake(
    folder({ "1-9 - A - May 3, 2026 926 PM/T11.ts": OLD, "1-9 - A - May 4, 2026 926 PM/T11.rar": "" }),
  );
  expect(submissions.map(labelOf)).toEqual(["T11", "1-9 - A - May 4, 2026 926 PM"]);
});

test.each([
  ["Sep 24, 2026 926 PM", "2026-09-24T21:26"],
  ["Sep 24, 2026 9-26\u202fPM", "2026-09-24T21:26"],
  ["Jan 5, 2026 1205 AM", "2026-01-05T00:05"],
  ["Jan 5, 2026 1205 p.m.", "2026-01-05T12:05"],
  ["24 September, 2026 2026", "2026-09-24T20:26"],
  ["24 September 2026 09_26", "2026-09-24T09:26"],
])("Brightspace's %s is %s", (written, time) => {
  expect(readSiteName(`1-9 - Ada Example - ${written} - T11.ts`)?.time).toBe(Date.parse(`${time}Z`));
});

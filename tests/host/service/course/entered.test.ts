import { expect, test } from "vitest";
import { fairOrder } from "../../../../host/service/course/verdicts/fair-order.js";
import { contenders, enteredUpload, isLate } from "../../../../host/service/course/entered.js";
import { outlookOf } from "../../../../host/service/course/outlook.js";
import type { Upload } from "../../../../host/service/course/types.js";

const at = (minute: number | string, seconds = "00.000") => `2030-01-01T12:0${minute}:${seconds}Z`;
const TERMS = { title: "", deadlines: { optional: at(3), final: at(6) }, lastUploadCounts: false };
const TEAM = { name: "T11", extension: null, pinnedId: null };

/** "final 5 failed" is a final upload in minute 5, which is also its id. */
const uploads = (list: string) =>
  list.split(", ").map((entry) => {
    const [kind, time, status = "qualified", accepted] = entry.split(" ");
    return {
      id: Number(time),
      kind,
      createdAt: at(time),
      status,
      isLateAccepted: Boolean(accepted),
      problem: null,
      needsVerdict: status === "queued",
    } as Upload;
  });

test.each([
  ["the newest qualified final upload", "final 1, final 2, optional 3, final 4 failed", {}, {}, 2],
  [
    "or else the newest qualified optional one",
    "optional 1, optional 2, final 4 rejected, final 5 queued",
    {},
    {},
    2,
  ],
  ["each kind has its deadline", "optional 3, optional 4, final 7", {}, {}, 3],
  ["a late upload, once accepted", "final 1, final 7 qualified accepted", {}, {}, 7],
  ["one within an extension", "final 7, final 9", { extension: at(8) }, {}, 7],
  ["an extension shortens no deadline", "final 5", { extension: at(4) }, {}, 5],
  ["a pinned one, whatever the others", "final 1, final 9 failed", { pinnedId: 9 }, {}, 9],
  [
    "the last in time, even if it failed, where the course says so",
    "final 1, final 2 failed, final 7",
    {},
    { lastUploadCounts: true },
    2,
  ],
  ["none, if none qualified", "final 1 failed", {}, {}, undefined],
])("entered: %s", (_name, list, team, terms, id) => {
  expect(enteredUpload(uploads(list), { ...TEAM, ...team }, { ...TERMS, ...terms })?.id).toBe(id);
});

test.each([
  ["final 1", {}, {}, true, "It will play, since it is the newest qualified final upload."],
  ["final 1, final 7", {}, {}, false, /after the deadline for final uploads.*Upload 1 stays entered/],
  ["final 1, optional 2", {}, {}, false, /it is optional, and upload 1 is final/],
  ["final 2, final 1", {}, {}, false, /upload 2 is newer/],
  ["final 1, final 2 failed", {}, {}, false, /it did not qualify. Upload 1 stays entered/],
  ["final 1, final 2 queued", {}, {}, null, "It will play if it qualifies."],
  ["final 1, final 2", { pinnedId: 1 }, {}, false, /the staff have pinned upload 1/],
  [
    "final 1, final 2 rejected",
    {},
    { lastUploadCounts: true },
    false,
    /no player: it does not compile, and the last/,
  ],
])("the outlook of the last of: %s, with %j and %j", (list, team, terms, willPlay, sentence) => {
  const all = uploads(list);
  expect(outlookOf(all.at(-1), all, { ...TEAM, ...team }, { ...TERMS, ...terms })).toMatchObject({
    willPlay,
    sentence,
  });
});

test.each([
  ["optional", null, 3],
  ["final", null, 6],
  ["optional", at(8), 8],
  ["final", at(8, "30.000"), 8],
])("%s uploads, with the extension %s, are in time to the end of minute %d", (kind, extension, minute) => {
  const isLateAt = (createdAt: string) =>
    isLate({ kind, createdAt } as Upload, { ...TEAM, extension }, TERMS);
  expect([at(minute), at(minute, "59.999"), at(minute + 1)].map(isLateAt)).toEqual([false, false, true]);
});

test("the contenders are the entered upload and those that would displace it", () => {
  expect(
    contenders(uploads("final 1, final 2, final 3 failed, final 4 queued, final 9"), TEAM, TERMS).map(
      ({ id }) => id,
    ),
  ).toEqual([4, 3, 2]);
});

test("teams take turns with their newest upload first, and the longest unserved ahead", () => {
  const waiting = [..."AAABCB"].map((team, index) => ({ id: index + 1, team }));
  expect(fairOrder(waiting, new Map()).map(({ id }) => id)).toEqual([3, 6, 5, 2, 4, 1]);
  expect(fairOrder(waiting, new Map([["A", 9]])).map(({ id }) => id)).toEqual([6, 5, 3, 4, 2, 1]);
});

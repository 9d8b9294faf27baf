// What a change would do that its author may not mean. Each is a sentence, which a page asks about first.
import { isDeepStrictEqual } from "node:util";
import { sameName } from "../../../validator/intake/names.js";
import { listed, plural } from "../../base/show.js";
import { bestGrade } from "../../contest/grading/curve.js";
import { namesTeam } from "../../contest/grading/overrides.js";
import { asHouseName } from "../../players/house.js";
import type { Course } from "./course.js";
import { enteredUpload } from "./entered.js";
import { type LinkBatch, membersOf } from "./links.js";
import type { StaffRole } from "./roles.js";
import type { TournamentRecord } from "./store/records.js";
import { canGrade, followersOf, type Policy, policyOf } from "./tournaments/curves.js";
import { gradebookView } from "./tournaments/gradebook.js";
import { gradesOf } from "./tournaments/grades.js";
import type { OverrideRequest } from "./tournaments/overrides.js";
import type { Actor, Team, Terms } from "./types.js";

const SHORT_SEED = 16;

const those = (...doubts: (string | false)[]): string[] => doubts.filter((doubt) => doubt !== false);

export function onTerms(course: Course, terms: Terms): string[] {
  const { optional, final } = terms.deadlines;
  const displaced = course.people.teams().filter((team) => {
    const entered = course.entered(team);
    return entered && entered.id !== enteredUpload(course.uploads.ofTeam(team), team, terms)?.id;
  });
  return those(
    optional !== null &&
      final !== null &&
      optional > final &&
      "The deadline for optional uploads is after the one for final uploads.",
    displaced.length > 0 &&
      `For ${plural(displaced.length, "team")}, the upload that is entered now would no longer be: ${listed(displaced.map(({ name }) => name))}.`,
  );
}

export function onPin(course: Course, team: Team, id: number | null): string[] {
  const isUnfit = id !== null && course.uploadOf(team, id).status !== "qualified";
  return those(
    isUnfit &&
      `Upload ${id} has not qualified. Unless it does, ${team.name} has no player while it is pinned.`,
  );
}

export function onExtension({ terms }: Course, until: string | null): string[] {
  const { optional, final } = terms.deadlines;
  const last = final ?? optional;
  if (until === null) return [];
  if (last === null) return ["The course has no deadline, so an extension has no effect yet."];
  return those(
    until <= last && `That is not after the course's deadline, ${last}, which an extension never shortens.`,
  );
}

const unseated = ({ anchor }: Policy, house: readonly string[]): string | false =>
  anchor !== null &&
  !house.includes(asHouseName(anchor)) &&
  `The curve's anchor, ${anchor}, is not in the settings' "house". A tournament that does not seat it has no grades on that curve.`;

export const onCurve = (
  course: Course,
  record: TournamentRecord,
  policy: Policy,
  isForLater: boolean,
): string[] =>
  those(...onPolicy(policy, policyOf(course, record)), isForLater && unseated(policy, course.settings.house));

export function onExport(course: Course, record: TournamentRecord): string[] {
  const { offered } = gradebookView(course, record);
  return those(
    offered.length > 0 &&
      `Other tournaments have overrides that this one has not, for ${listed(offered.map(({ subject }) => subject))}.`,
  );
}

function onPolicy(policy: Policy, saved: Policy): string[] {
  const { curve, excluded } = policy;
  return those(
    bestGrade(curve) > 2 * bestGrade(saved.curve) &&
      `The best grade would be ${bestGrade(curve)}, where it is ${bestGrade(saved.curve)} now.`,
    [excluded, ...curve.map(([, grade]) => grade)].some((grade) => grade < 0) && "It gives a grade below 0.",
    curve.some(([, grade], index) => grade < (curve[index - 1]?.[1] ?? grade)) &&
      "On this curve, a better score can get a lower grade.",
    curve.every(([, grade]) => grade < excluded) &&
      "An excluded team would get more than any team that played.",
  );
}

export function onSettings(course: Course, text: string): string[] {
  const { grades, house } = course.parseSettings(text);
  const changesCurve = !isDeepStrictEqual(grades, course.settings.grades);
  const regraded = followersOf(course).filter((record) => changesCurve && canGrade(record, grades));
  return those(
    ...(changesCurve ? onPolicy(grades, course.settings.grades) : []),
    unseated(grades, house),
    regraded.length > 0 &&
      `This changes the grades of ${listed(regraded.map(({ id }) => `tournament ${id}`))}. To grade only one anew, save a curve on its page.`,
  );
}

export function onOverride(course: Course, record: TournamentRecord, request: OverrideRequest): string[] {
  const { grades } = gradesOf(course, record);
  const pointsPossible = bestGrade(policyOf(course, record).curve);
  if (request.grade === null) return [];
  return those(
    request.grade > pointsPossible &&
      `${request.grade} is more than the curve's best grade, ${pointsPossible}.`,
    grades.some(({ student, league }) => !league && namesTeam(request, student.league)) &&
      `The league's weight is 0, so the grade of ${request.subject} counts for nothing.`,
  );
}

export function onStart({ records, settings, housePlayers }: Course, seed: string | undefined): string[] {
  const known = records
    .wholeTournaments()
    .find((record) => record.seed === seed && (record.isPublished || record.wasPublished));

  const failed = housePlayers
    .all()
    .filter(
      ({ name, verdict }) => verdict?.reason && settings.house.some((seated) => sameName(seated, name)),
    );
  return those(
    known
      ? `That seed was published with tournament ${known.id}, so a player could know every hand.`
      : seed !== undefined &&
          seed.length < SHORT_SEED &&
          "A player that guesses so short a seed knows every hand. Leave it empty for a secret one.",
    unseated(settings.grades, settings.house),
    ...failed.map(({ name }) => `${name} has failed qualification, and may be disqualified.`),
  );
}

export function onStaffLink({ people }: Course, actor: Actor, name: string, role?: StaffRole): string[] {
  const known = people.staffMember(name);
  if (!known) return [];
  return those(
    known.name === actor.name
      ? "Your present link will stop working. This browser stays signed in, and shows you the new one."
      : `The present link of ${known.name} will stop working.`,
    role !== undefined &&
      role !== known.role &&
      `The role of ${known.name} changes from ${known.role} to ${role}.`,
  );
}

export function onLinks(course: Course, batch: LinkBatch): string[] {
  const count = {
    teams: course.people.teams().length,
    students: membersOf(course).filter(({ hasLink }) => hasLink).length,
    "students-without": 0,
  }[batch];
  return those(
    count > 0 && `${plural(count, "link")} will stop working, and you must hand out the new ones.`,
  );
}

// The links of teams, and of single students.
import { foldName, sameName } from "../../../validator/intake/names.js";
import { plural } from "../../base/show.js";
import { labelOf } from "../../contest/grading/roster-student.js";
import type { Student } from "../../contest/grading/roster.js";
import type { Course } from "./course.js";
import type { Membership } from "./store/student-links.js";
import { type Actor, Refused, type Team } from "./types.js";

export interface Member extends Membership {
  hasLink: boolean;
  onRoster: Student;
}

/** It is shown once. A student's has what a mail merge needs. */
export interface NewLink extends Partial<Pick<Student, "name" | "email" | "id">> {
  team: string;
  token: string;
}

export const LINK_BATCHES = ["teams", "students", "students-without"] as const;
export type LinkBatch = (typeof LINK_BATCHES)[number];

/** Each student once for the team, and once for the league. */
export function membersOf(course: Course): Member[] {
  const linked = new Set(course.studentLinks.all().map(({ student, team }) => `${student} ${team}`));
  const teams = new Map(course.people.teams().map(({ name }) => [foldName(name), name]));
  return course.roster.flatMap((onRoster) => {
    const { number: student, team: own, league } = onRoster;
    return [...new Set([own, league].flatMap((group) => teams.get(foldName(group)) ?? []))].map((team) => ({
      team,
      student,
      label: labelOf(onRoster),
      hasLink: linked.has(`${student} ${team}`),
      onRoster,
    }));
  });
}

export function memberOf(course: Course, { name }: Team, student: number): Member {
  const member = membersOf(course).find((other) => sameName(other.team, name) && other.student === student);
  if (!member) throw new Refused("not-found", `${name} has no such student on the roster.`);
  return member;
}

export function renewLink(course: Course, actor: Actor, { name }: Team): string {
  return course.act(actor, "new link", () => ({ token: course.people.renewToken(name), detail: name }), name)
    .token;
}

export function renewStudentLink(course: Course, actor: Actor, member: Member): NewLink {
  const make = () => ({ link: linkOf(course, member), detail: `${member.label} of ${member.team}` });
  return course.act(actor, "new link", make, member.team).link;
}

/** Of the league too. */
export function shutOut(course: Course, actor: Actor, member: Member): void {
  if (!member.hasLink) throw new Refused("not-found", `${member.label} has no link of their own.`);
  const make = () => {
    course.studentLinks.removeAllOf(member.student);
    return { detail: `${member.label} of ${member.team}` };
  };
  course.act(actor, "shut out", make, member.team);
}

export function renewLinks(course: Course, actor: Actor, batch: LinkBatch): NewLink[] {
  return course.act(actor, "new link", () => {
    const links =
      batch === "teams"
        ? course.people.teams().map(({ name }) => ({ team: name, token: course.people.renewToken(name) }))
        : membersOf(course)
            .filter(({ hasLink }) => batch === "students" || !hasLink)
            .map((member) => linkOf(course, member));
    if (links.length === 0) throw new Refused("conflict", "Nobody on the roster needs such a link.");
    return { links, detail: `each of ${plural(links.length, batch === "teams" ? "team" : "student")}` };
  }).links;
}

function linkOf(course: Course, { team, student, label, onRoster: { email, id } }: Member): NewLink {
  return { team, name: label, email, id, token: course.studentLinks.renew({ team, student, label }) };
}

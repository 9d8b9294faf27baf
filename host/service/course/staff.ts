// Who is on the staff, and in what role.
import { sameName } from "../../../validator/intake/names.js";
import type { Course } from "./course.js";
import type { StaffRole } from "./roles.js";
import { newToken, type StaffMember } from "./store/people.js";
import { type Actor, Refused } from "./types.js";

const IN_WORDS: Record<StaffRole, string> = {
  owner: "an owner",
  assistant: "an assistant",
  reader: "a reader",
};

/** A name that is taken gets a new token, and its old one stops working. Without a role it keeps its own, or is an owner. */
export function addStaff(
  course: Course,
  actor: Actor,
  given: string,
  role?: StaffRole,
): StaffMember & { token: string } {
  const known = course.people.staffMember(given);
  const member = { name: known?.name ?? given, role: role ?? known?.role ?? "owner" };
  const token = newToken();
  changeStaff(course, actor, `new token for ${member.name}, who is ${IN_WORDS[member.role]}`, () =>
    course.people.saveStaff(member, token),
  );
  return { ...member, token };
}

export function setRole(course: Course, actor: Actor, given: string, role: StaffRole): void {
  const { name } = memberNamed(course, given);
  changeStaff(course, actor, `${name} is ${IN_WORDS[role]}`, () => course.people.setRole({ name, role }));
}

export function removeStaff(course: Course, actor: Actor, given: string): void {
  if (sameName(given, actor.name)) throw new Refused("conflict", "You cannot remove yourself.");
  const { name } = memberNamed(course, given);
  changeStaff(course, actor, `${name} is removed`, () => course.people.removeStaff(name));
}

export function memberNamed({ people }: Course, name: string): StaffMember {
  const member = people.staffMember(name);
  if (!member) throw new Refused("not-found", `${name} is not on the staff.`);
  return member;
}

function changeStaff(course: Course, actor: Actor, detail: string, make: () => void): void {
  course.act(actor, "staff", () => {
    make();
    if (course.people.staff().some(({ role }) => role === "owner")) return { detail };
    throw new Refused("conflict", "The course would have no owner. Make somebody else an owner first.");
  });
}

// What each member of staff may do. No I/O. The pages import this too.

/** Each may do all that those before it may. */
export const STAFF_ROLES = ["reader", "assistant", "owner"] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** Why someone in role `has` may not do what takes role `needs`, or undefined if they may. */
export function whyNot(has: StaffRole, needs: StaffRole): string | undefined {
  if (STAFF_ROLES.indexOf(has) >= STAFF_ROLES.indexOf(needs)) return undefined;
  return has === "reader"
    ? "Your link lets you read, and change nothing."
    : "Only an owner can manage the staff and their house players, change a curve, or publish.";
}

// A tournament's grades, as staff see them, export them and set their curve.
import { UsageError } from "../../../base/usage-error.js";
import { type Gradebook, gradebookOf } from "../../../contest/grading/gradebooks.js";
import type { StudentGrade } from "../../../contest/grading/grades.js";
import type { Override } from "../../../contest/grading/overrides.js";
import { asHouseName } from "../../../players/house.js";
import { setOneSetting } from "../actions.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import type { Actor } from "../types.js";
import { versionOf } from "../versions.js";
import { canGrade, keepCurves, type Policy, policyOf } from "./curves.js";
import { gradesOf, resultOf } from "./grades.js";
import { type OfferedOverride, offeredOverrides } from "./overrides.js";

export interface GradebookView {
  policy: Policy;
  /** Otherwise it follows the course's. */
  hasOwnCurve: boolean;
  anchors: string[];
  /** Empty if the curve's anchor did not play, which a warning then says. */
  grades: StudentGrade[];
  warnings: string[];
  overrides: Override[];
  offered: OfferedOverride[];
  versions: { curve: string; grades: string; overrides: string };
}

export function gradebookView(course: Course, record: TournamentRecord): GradebookView {
  const policy = policyOf(course, record);

  const anchors = resultOf(record).standings.flatMap(({ team, house }) => (house ? team : []));
  const { grades, warnings } = canGrade(record, policy)
    ? gradesOf(course, record)
    : { grades: [], warnings: [noAnchor(policy)] };
  return {
    policy: { ...policy, anchor: policy.anchor && asHouseName(policy.anchor) },
    hasOwnCurve: record.policy !== undefined,
    anchors,
    grades,
    warnings,
    overrides: record.overrides,
    offered: offeredOverrides(
      course,
      record,
      grades.map(({ student }) => student),
    ),
    versions: { curve: versionOf(policy), grades: versionOf(grades), overrides: versionOf(record.overrides) },
  };
}

export const bookOf = (course: Course, record: TournamentRecord, title?: string): Gradebook =>
  gradebookOf(course.game, policyOf(course, record), gradesOf(course, record).grades, title);

/** No other finished tournament's grades change. */
export function setCurve(
  course: Course,
  actor: Actor,
  record: TournamentRecord,
  policy: Policy,
  isForLater: boolean,
): void {
  resultOf(record);
  if (!canGrade(record, policy)) throw new UsageError(noAnchor(policy));
  course.act(actor, "curve", () => {
    course.records.updateTournament(record.id, { policy });
    if (isForLater) {
      keepCurves(course, () => true);
      setOneSetting(course, actor, ["grades"], policy);
    }
    return { detail: `tournament ${record.id}: ${describePolicy(policy)}` };
  });
}

const noAnchor = ({ anchor }: Policy): string =>
  `The curve's anchor, ${anchor ?? ""}, has no score in this tournament, so it gives no grades. Choose another, or none.`;

function describePolicy({ curve, anchor, leagueWeight, excluded }: Policy): string {
  const points = curve.map(([score, grade]) => `${grade} at ${score}`).join(", ");
  return `${points}; the anchor is ${anchor ?? "none"}; the league's weight is ${leagueWeight}; an excluded team gets ${excluded}`;
}

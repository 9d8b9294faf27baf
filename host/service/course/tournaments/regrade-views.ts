// What staff and teams are shown of regrades.
import { sameName } from "../../../../validator/intake/names.js";
import { gradingOf, type Regraded, type TeamGrade, teamGrading } from "../../../contest/grading/grades.js";
import { labelOf } from "../../../contest/grading/roster-student.js";
import type { Score } from "../../../contest/tournament/deal-statistics.js";
import type { Course } from "../course.js";
import type { Service } from "../service.js";
import type { TournamentRecord } from "../store/records.js";
import type { RegradeRecord } from "../store/regrades.js";
import type { Actor } from "../types.js";
import { policyOf } from "./curves.js";
import { appliedRegrades, gradesOf, resultOf } from "./grades.js";
import type { UnderwayView } from "./underway.js";

/** On the saved curve. `low` and `high` are the grades at the ends of the score's 95% interval. */
export interface GradeRange extends Pick<TeamGrade, "status" | "grade"> {
  score?: number | undefined;
  low?: number | undefined;
  high?: number | undefined;
}

export interface RegradeView extends Omit<RegradeRecord, "failure">, Partial<UnderwayView> {
  failure?: { reason: string; hasGame: boolean } | undefined;
  /** It is applied, but so is a newer one. */
  isSuperseded: boolean;
  /** What the team has without it, and with it. */
  before: GradeRange;
  after?: GradeRange;
  /** While it is ready: its students' own grades, which a league or an override can make differ from the team's. */
  students?: {
    name: string;
    before?: number | undefined;
    after?: number | undefined;
    isOverridden: boolean;
  }[];
}

/** A team sees neither grades, nor anything of a tournament that is not published. */
export interface TeamRegrade extends Pick<RegradeRecord, "id" | "uploadId" | "reason"> {
  tournament?: { id: number; name: string | null };
  score?: Score | undefined;
}

export function regradeViews({ course, regrader }: Service, tournament: TournamentRecord): RegradeView[] {
  const records = course.regrades.ofTournament(tournament.id);
  return records.map((record) => {
    const { id, team, status, score, failure } = record;
    const own = records.filter((other) => other.team === team);
    const earlier = appliedRegrades(own.filter((other) => other.id < id));
    const view = {
      ...record,
      ...regrader.underway(id),
      failure: failure && { reason: failure.reason, hasGame: failure.game !== undefined },
      isSuperseded: status === "applied" && appliedRegrades(own.filter((other) => other.id > id)).length > 0,
      before: rangeOf(course, tournament, team, earlier),
    };
    if (!score) return view;
    const regraded = { ...score, team };
    const students = status === "ready" && { students: studentsOf(course, tournament, regraded, records) };
    return { ...view, after: rangeOf(course, tournament, team, [regraded]), ...students };
  });
}

/** For each tournament, the one that counts. */
export function teamRegrades(course: Course, { role }: Actor, team: string): TeamRegrade[] {
  const applied = course.regrades.appliedTo(team);
  const tournaments = applied.length === 0 ? [] : course.records.tournaments();
  return tournaments.flatMap(({ id: tournamentId, name, isPublished }) => {
    const newest = applied.find((record) => record.tournamentId === tournamentId);
    if (!newest) return [];
    const { id, uploadId, reason, score } = newest;
    const shown = (isPublished || role === "staff") && { tournament: { id: tournamentId, name }, score };
    return [{ id, uploadId, reason, ...shown }];
  });
}

function rangeOf(
  course: Course,
  tournament: TournamentRecord,
  team: string,
  regrades: Regraded[],
): GradeRange {
  const [result, policy] = [resultOf(tournament), policyOf(course, tournament)];
  const { status, grade, standing } = teamGrading(result, policy, regrades)(team);
  if (!standing) return { status, grade };
  const ends = [standing.low, standing.high].map(gradingOf(result, policy));
  return { status, grade, score: standing.score, low: Math.min(...ends), high: Math.max(...ends) };
}

function studentsOf(
  course: Course,
  tournament: TournamentRecord,
  regraded: Regraded,
  records: readonly RegradeRecord[],
): RegradeView["students"] {
  const applied = appliedRegrades(records);
  const [before = [], after = []] = [applied, [regraded, ...applied]].map(
    (regrades) => gradesOf(course, tournament, undefined, regrades).grades,
  );
  return after
    .filter(({ student }) => [student.team, student.league].some((name) => sameName(name, regraded.team)))
    .map(({ student, grade, overriddenFor }) => ({
      name: labelOf(student),
      before: before.find((entry) => entry.student.line === student.line)?.grade,
      after: grade,
      isOverridden: overriddenFor !== undefined,
    }));
}

import { foldName, sameName } from "../../../validator/intake/names.js";
import { decimal, settled } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import { asHouseName, isHouseName } from "../../players/house.js";
import type { Settings } from "../settings/settings.js";
import type { Score } from "../tournament/deal-statistics.js";
import type { TournamentResult } from "../tournament/result.js";
import type { Standing } from "../tournament/standings.js";
import { UsageError } from "../../base/usage-error.js";
import { onCurve } from "./curve.js";
import { leagueOverride, type Override, overrideOf } from "./overrides.js";
import { describeTeam, titleOf } from "./roster-teams.js";
import { describeStudent, type Roster, type Student } from "./roster.js";

type Policy = Settings["grades"];

export type Absence = "late" | "not enrolled";

export interface TeamGrade {
  team: string;
  title: string;
  /** "absent" means that the tournament had no submission of this team. */
  status: "ranked" | "regraded" | "excluded" | "absent";
  grade: number;
  /** After a regrade, its rank is the one that the new score would have had. */
  standing?: Standing;
  /** Why it was excluded, or regraded. */
  reason?: string;
  /** Why it is absent, if not for having handed in nothing. */
  absence?: Absence;
  /** For a league: why staff set its grade by hand. */
  overriddenFor?: string;
}

/** A student without a team has no grade. */
export interface StudentGrade {
  student: Student;
  team?: TeamGrade;
  /** Present if it counts. */
  league?: TeamGrade;
  grade?: number;
  /** Why staff set the grade by hand. */
  overriddenFor?: string;
}

/** A team's score from a regrade, which replaces whatever the tournament gave it. */
export interface Regraded extends Score {
  team: string;
  reason?: string | undefined;
}

/** Gives the function that grades any team. */
export function teamGrading(
  result: TournamentResult,
  policy: Policy,
  regrades: readonly Regraded[] = [],
): (team: string) => Omit<TeamGrade, "title"> {
  const gradeAt = gradingOf(result, policy);
  const regraded = firstBy(regrades, ({ team }) => team);
  const standings = firstBy(result.standings, ({ team }) => team);
  const exclusions = firstBy(result.excluded, ({ team }) => withoutExtension(team));

  return (team) => {
    const regrade = regraded.get(foldName(team));
    if (regrade) {
      const standing = standingAmong(result.standings, regrade);
      return {
        team: regrade.team,
        status: "regraded",
        grade: gradeAt(regrade.score),
        standing,
        reason: regrade.reason,
      };
    }
    const standing = standings.get(foldName(team));
    if (standing) return { team: standing.team, status: "ranked", grade: gradeAt(standing.score), standing };
    const exclusion = exclusions.get(foldName(team));
    return {
      team,
      status: exclusion ? "excluded" : "absent",
      grade: policy.excluded,
      reason: exclusion?.reason,
    };
  };
}

function standingAmong(
  standings: readonly Standing[],
  { team, score, low, high, games }: Regraded,
): Standing {
  const ahead = standings.filter((other) => other.score > score && !sameName(other.team, team));
  return { team, rank: 1 + ahead.length, score, low, high, games, isAheadOfNext: null };
}

/** What has been decided since a tournament was played. */
export interface Rulings {
  /** Of several of one team, the first counts. */
  regrades?: readonly Regraded[];
  overrides?: readonly Override[];
  absenceOf?: (team: string) => Absence | undefined;
}

export function gradeStudents(
  result: TournamentResult,
  { students, titles }: Roster,
  policy: Policy,
  { regrades = [], overrides = [], absenceOf }: Rulings = {},
): { grades: StudentGrade[]; warnings: string[] } {
  const grading = teamGrading(result, policy, regrades);
  function gradeTeam(name: string): TeamGrade {
    const graded = grading(name);
    const absence = graded.status === "absent" && absenceOf?.(name);
    return { ...graded, ...(absence && { absence }), title: titleOf(titles, graded.team) };
  }
  function gradeStudent(student: Student): StudentGrade {
    if (student.team === "") return { student };
    const team = gradeTeam(student.team);
    if (student.league === "" || policy.leagueWeight === 0) return { student, team, grade: team.grade };
    const league = { ...gradeTeam(student.league), ...byHand(leagueOverride(overrides, student)) };
    return {
      student,
      team,
      league,
      grade: settled(team.grade + policy.leagueWeight * (league.grade - team.grade)),
    };
  }
  const grades = students.map((student) => ({
    ...gradeStudent(student),
    ...byHand(overrideOf(overrides, student)),
  }));
  const warnings = [
    ...mismatches(entrantsOf(result, regrades), grades, policy),
    ...imprecision(grades, gradingOf(result, policy)),
  ];
  return { grades, warnings };
}

const byHand = (override: Override | undefined) =>
  override && { grade: override.grade, overriddenFor: override.reason };

export const entrantsOf = (
  { standings, excluded }: TournamentResult,
  regrades: readonly Regraded[],
): string[] => [...standings, ...excluded, ...regrades].map(({ team }) => team);

/** A submission too broken to tell its team stands under its file's name. */
const withoutExtension = (team: string): string => team.replace(/\..*/, "");

/** By folded name. Where two rows have the same, the first. */
function firstBy<Row>(rows: readonly Row[], nameOf: (row: Row) => string): Map<string, Row> {
  return new Map(rows.toReversed().map((row) => [foldName(nameOf(row)), row]));
}

/** Scores average 0.5 in any class. The margin over an anchor says more about how good a player is. */
export function gradingOf(
  { standings }: TournamentResult,
  { curve, anchor }: Policy,
): (score: number) => number {
  if (anchor === null) return (score) => onCurve(curve, score);
  const house = standings.filter((row) => row.house);
  const anchored = house.find(({ team }) => team === asHouseName(anchor));
  if (!anchored) {
    const seated = house.length === 0 ? "none" : house.map(({ team }) => team).join(", ");
    throw new UsageError(
      `grades.anchor is ${anchor}, but the house players in this run's standings are: ${seated}.`,
    );
  }
  return (score) => onCurve(curve, 0.5 + score - anchored.score);
}

function* mismatches(entrants: string[], grades: StudentGrade[], policy: Policy): Generator<string> {
  const byCurve = grades.filter(({ overriddenFor }) => overriddenFor === undefined);
  for (const { student, team, league } of byCurve) {
    if (!team) yield `${describeStudent(student)} has no team, and gets no grade.`;
    else if (!league && policy.leagueWeight > 0)
      yield `${describeStudent(student)} has no league in this tournament, and gets the team's grade alone.`;
  }
  const absent = byCurve
    .flatMap(({ team, league }) => [team ?? [], league ?? []].flat())
    .filter(({ status, overriddenFor }) => status === "absent" && overriddenFor === undefined);
  for (const { team, title } of new Map(absent.map((entry) => [entry.team, entry])).values()) {
    yield `${describeTeam(team, title)} is on the roster but not in the tournament, and gets ${policy.excluded}.`;
  }
  const listed = new Set(grades.flatMap(({ student }) => [student.team, student.league]).map(foldName));
  for (const team of new Set(entrants)) {
    if (!listed.has(foldName(withoutExtension(team))) && !isHouseName(team))
      yield `${team} is in the tournament but has no students on the roster.`;
  }
}

function* imprecision(grades: StudentGrade[], gradeAt: (score: number) => number): Generator<string> {
  const standings = grades.flatMap(({ team, league }) =>
    [team?.standing ?? [], league?.standing ?? []].flat(),
  );
  const widths = [...firstBy(standings, ({ team }) => team).values()]
    .map(({ low, high }) => Math.abs(gradeAt(high) - gradeAt(low)))
    .filter((width) => width > 1);
  if (widths.length === 0) return;
  yield (
    `For ${plural(widths.length, "team")}, the 95% interval is wider than a grade point: ` +
    `up to ${decimal(Math.max(...widths), 1)} points. Four times the deals halve it.`
  );
}

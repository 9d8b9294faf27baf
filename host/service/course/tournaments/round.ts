// From what staff ask of a new tournament, to its record.
import { foldName } from "../../../../validator/intake/names.js";
import { secondsIn } from "../../../base/duration.js";
import { secretSeed } from "../../../base/secret-seed.js";
import { UsageError } from "../../../base/usage-error.js";
import { steepestSlope } from "../../../contest/grading/curve.js";
import { mostDeals } from "../../../contest/tournament/goal.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";

export const TEAM_CHOICES = ["all", "teams", "leagues"] as const;
export type TeamChoice = (typeof TEAM_CHOICES)[number] | string[];

export interface RoundRequest {
  name?: string | undefined;
  teams?: TeamChoice | undefined;
  seed?: string | undefined;
  deals?: number | undefined;
  /** Plays until every team's 95% interval is within so many points of its grade, on the saved curve. */
  gradePoints?: number | undefined;
  /** Such as "2h". */
  time?: string | undefined;
}

export function recordFor(course: Course, request: RoundRequest): Omit<TournamentRecord, "id"> {
  const { name = null, teams = "all", seed = secretSeed(), gradePoints, time } = request;
  const goal = {
    gradePoints,
    precision: gradePoints === undefined ? undefined : precisionOf(course, gradePoints),
    seconds: time === undefined ? undefined : secondsIn(time, "The time"),
  };
  return {
    name,
    status: "running",
    startedAt: new Date().toISOString(),
    seed,
    deals: mostDeals({ ...goal, deals: request.deals }, course.game.defaults.deals),
    teams: teamsChosen(course, teams),
    goal: gradePoints === undefined && time === undefined ? undefined : goal,
    isPublished: false,
    counts: false,
    overrides: [],
  };
}

/** For the audit log. */
export function describeRound(
  { name, teams, deals, gradePoints, time }: RoundRequest,
  record: Omit<TournamentRecord, "id">,
): string {
  return [
    name !== undefined && `as "${name}"`,
    record.teams && `for ${typeof teams === "string" ? `the ${teams}` : record.teams.join(", ")}`,
    record.goal ? deals !== undefined && `with at most ${deals} deals` : `with ${record.deals} deals`,
    gradePoints !== undefined && `until grades are within ±${gradePoints}`,
    time !== undefined && `for at most ${time}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The names that the roster has in its league column. */
export const leaguesOf = ({ roster }: Course): Set<string> =>
  new Set(roster.map(({ league }) => foldName(league)));

function teamsChosen(course: Course, choice: TeamChoice): string[] | undefined {
  if (choice === "all") return undefined;
  if (choice.length === 0) throw new UsageError("No team is ticked.");
  if (Array.isArray(choice)) return [...new Set(choice.map((name) => course.team(name).name))];
  const leagues = leaguesOf(course);
  const names = course.people
    .teams()
    .map(({ name }) => name)
    .filter((name) => leagues.has(foldName(name)) === (choice === "leagues"));
  if (names.length === 0) throw new UsageError(`The roster has no ${choice}.`);
  return names;
}

function precisionOf({ settings }: Course, gradePoints: number): number {
  const slope = steepestSlope(settings.grades.curve);
  if (slope > 0) return gradePoints / slope;
  throw new UsageError(
    "The curve gives every score the same grade, so no precision can be said in grade points.",
  );
}

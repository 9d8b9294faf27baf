// What the pages and the routes show of a course.
import type { Diagnostic } from "../../../validator/types.js";
import { titleOf } from "../../contest/grading/roster-teams.js";
import type { ScenarioVerdict, TeamVerdict } from "../../contest/qualification/types.js";
import type { TournamentResult } from "../../contest/tournament/result.js";
import { deadlineFor, enteredUpload, isLate } from "./entered.js";
import type { Service } from "./service.js";
import type { Notice, TournamentRecord, TournamentSummary } from "./store/records.js";
import type { UnderwayView } from "./tournaments/underway.js";
import { type TeamRegrade, teamRegrades } from "./tournaments/regrade-views.js";
import { resultFor } from "./tournaments/secrecy.js";
import type { Actor, Findings, Team, Terms, Upload } from "./types.js";

export interface UploadSummary extends Pick<
  Upload,
  | "id"
  | "team"
  | "kind"
  | "createdAt"
  | "uploadedBy"
  | "isLateAccepted"
  | "reason"
  | "problem"
  | "soakGames"
  | "hasSoakFault"
> {
  status: Upload["status"] | "running";
  /** From 1, while it is queued. */
  place?: number;
  isLate: boolean;
}

export interface UploadView
  extends UploadSummary, Pick<Findings, "failingGame" | "practice" | "soakFault">, Pick<TeamVerdict, "cpu"> {
  diagnostics: Diagnostic[];
  scenarios: ScenarioVerdict[];
  warnings: string[];
}

export interface TeamView extends Team {
  title: string;
  deadlines: Terms["deadlines"];
  enteredId: number | null;
  /** The newest first. */
  uploads: UploadSummary[];
  regrades: TeamRegrade[];
}

export interface CourseView extends Actor, Terms {
  game: string;
  notices: Notice[];
  /** The newest first. A team sees only those that are published. */
  tournaments: TournamentSummary[];
}

/** The reply of `GET /api/games/:game/rules`. */
export interface RulesView {
  title: string;
  /** Of `rules.md`, if the game has one. Any HTML in that file is text here. */
  html: string | undefined;
  parameterModule: string;
  declarations: string;
}

export interface TournamentView
  extends
    Pick<TournamentRecord, "id" | "status" | "deals" | "isPublished" | "name" | "counts" | "teams" | "goal">,
    Partial<UnderwayView> {
  result?: TournamentResult;
  error?: string;
  /** For staff: which upload played for each team. */
  entries?: { team: string; uploadId: number }[];
}

export function summaryOf({ scheduler }: Service, upload: Upload, team: Team, terms: Terms): UploadSummary {
  const {
    id,
    kind,
    createdAt,
    uploadedBy,
    isLateAccepted,
    reason,
    problem,
    soakGames,
    hasSoakFault,
    needsVerdict,
  } = upload;
  const status = needsVerdict ? (scheduler.isQualifying(id) ? "running" : "queued") : upload.status;
  const facts = {
    id,
    team: team.name,
    kind,
    createdAt,
    uploadedBy,
    isLateAccepted,
    reason,
    problem: needsVerdict ? null : problem,
    soakGames,
    hasSoakFault,
  };
  return {
    ...facts,
    status,
    place: needsVerdict ? scheduler.placeOf(id) : undefined,
    isLate: isLate(upload, team, terms),
  };
}

export function uploadView(service: Service, upload: Upload): UploadView {
  const { course } = service;
  const hasNoVerdict = upload.needsVerdict || upload.problem !== null;
  const { verdict, failingGame, practice, soakFault } = hasNoVerdict
    ? {}
    : course.uploads.findings(upload.id);
  const { diagnostics = [], scenarios = [], warnings = [], cpu } = verdict ?? {};
  return {
    ...summaryOf(service, upload, course.team(upload.team), course.terms),
    diagnostics,
    scenarios,
    warnings,
    cpu,
    failingGame,
    practice,
    soakFault,
  };
}

export function teamView(service: Service, actor: Actor, team: Team): TeamView {
  const { terms, uploads: store } = service.course;
  const uploads = store.ofTeam(team);
  return {
    ...team,
    title: titleOf(service.course.titles, team.name),
    deadlines: { optional: deadlineFor(team, "optional", terms), final: deadlineFor(team, "final", terms) },
    enteredId: enteredUpload(uploads, team, terms)?.id ?? null,
    uploads: uploads.map((upload) => summaryOf(service, upload, team, terms)),
    regrades: teamRegrades(service.course, actor, team.name),
  };
}

export function courseView({ course }: Service, actor: Actor): CourseView {
  const tournaments = course.records
    .tournaments()
    .filter(({ isPublished }) => isPublished || actor.role === "staff");
  return {
    ...actor,
    ...course.terms,
    game: course.game.name,
    notices: course.records.notices(),
    tournaments,
  };
}

export function tournamentView(
  { director }: Service,
  actor: Actor,
  record: TournamentRecord,
): TournamentView {
  const { id, status, deals, isPublished, name, counts, teams, goal, result, error, field } = record;
  const view = { id, status, deals, isPublished, name, counts, result: result && resultFor(actor, result) };
  if (actor.role === "team") return view;
  return {
    ...view,
    teams,
    goal,
    error,
    entries: field?.entries.map(({ team, uploadId }) => ({ team, uploadId })),
    ...director.underway(id),
  };
}

// What the pages and the routes show of a course.
import type { Diagnostic } from "../../../validator/types.js";
import { titleOf } from "../../contest/grading/roster-teams.js";
import type { ScenarioVerdict, TeamVerdict } from "../../contest/qualification/types.js";
import type { TournamentResult } from "../../contest/tournament/result.js";
import { deadlineFor, enteredUpload, isLate } from "./entered.js";
import { type Outlook, outlookOf } from "./outlook.js";
import type { Service } from "./service.js";
import type { Notice, TournamentRecord, TournamentSummary } from "./store/records.js";
import type { UnderwayView } from "./tournaments/underway.js";
import { type TeamRegrade, teamRegrades } from "./tournaments/regrade-views.js";
import { resultFor } from "./tournaments/secrecy.js";
import type { Actor, Findings, PracticeTerms, Team, Terms, Upload } from "./types.js";
import { type ReviewView, reviewView } from "./verdicts/practice-views.js";
import { versionOf, versionsOf } from "./versions.js";

export interface UploadSummary extends Pick<
  Upload,
  | "id"
  | "team"
  | "kind"
  | "createdAt"
  | "uploadedBy"
  | "sentBy"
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
  isEntered: boolean;
}

export interface UploadView
  extends UploadSummary, Pick<Findings, "failingGame" | "practice" | "soakFault">, Pick<TeamVerdict, "cpu"> {
  diagnostics: Diagnostic[];
  scenarios: ScenarioVerdict[];
  /** Those that were not run, after a `limit` fault. */
  skipped: string[];
  warnings: string[];
  outlook: Outlook;
  review: ReviewView | undefined;
}

export interface TeamView extends Team {
  title: string;
  deadlines: Terms["deadlines"];
  enteredId: number | null;
  /** Of the entered upload. */
  outlook: Outlook | undefined;
  /** The newest first. */
  uploads: UploadSummary[];
  regrades: TeamRegrade[];
  versions: { extension: string; pin: string };
}

export interface CourseView extends Actor, Terms {
  game: string;
  practice: PracticeTerms;
  versions: ReturnType<typeof versionsOf>;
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

/** `entered` is the team's entered upload. */
export function summaryOf(
  { scheduler }: Service,
  upload: Upload,
  team: Team,
  terms: Terms,
  entered: Upload | undefined,
): UploadSummary {
  const {
    id,
    kind,
    createdAt,
    uploadedBy,
    sentBy,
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
    sentBy,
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
    isEntered: id === entered?.id,
  };
}

export function uploadView(service: Service, upload: Upload): UploadView {
  const { course } = service;
  const hasNoVerdict = upload.needsVerdict || upload.problem !== null;
  const { verdict, failingGame, practice, review, soakFault } = hasNoVerdict
    ? {}
    : course.uploads.findings(upload.id);
  const { diagnostics = [], scenarios = [], skipped = [], warnings = [], cpu } = verdict ?? {};
  const [team, { terms }] = [course.team(upload.team), course];
  const uploads = course.uploads.ofTeam(team);
  return {
    ...summaryOf(service, upload, team, terms, enteredUpload(uploads, team, terms)),
    outlook: outlookOf(upload, uploads, team, terms),
    diagnostics,
    scenarios,
    skipped,
    warnings,
    cpu,
    failingGame,
    practice,
    review: review && reviewView(review),
    soakFault,
  };
}

export function teamView(service: Service, actor: Actor, team: Team): TeamView {
  const { terms, uploads: store } = service.course;
  const uploads = store.ofTeam(team);
  const entered = enteredUpload(uploads, team, terms);
  return {
    ...team,
    title: titleOf(service.course.titles, team.name),
    deadlines: { optional: deadlineFor(team, "optional", terms), final: deadlineFor(team, "final", terms) },
    enteredId: entered?.id ?? null,
    outlook: entered && outlookOf(entered, uploads, team, terms),
    uploads: uploads.map((upload) => summaryOf(service, upload, team, terms, entered)),
    regrades: teamRegrades(service.course, actor, team.name),
    versions: { extension: versionOf(team.extension), pin: versionOf(team.pinnedId) },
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
    practice: course.practiceTerms,
    versions: versionsOf(course),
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

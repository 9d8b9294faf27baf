// What the pages and the routes show of a course.
import { usesFlawedEngine } from "../../../sandbox/worker-launch.js";
import type { Diagnostic } from "../../../validator/types.js";
import { sum } from "../../base/lists.js";
import type { ScenarioVerdict, TeamVerdict } from "../../api/results.js";
import type { TournamentResult } from "../../contest/tournament/result.js";
import { deadlineFor, enteredUpload, isLate } from "./entry.js";
import type { Service } from "./service.js";
import type { Notice, TournamentRecord } from "./store/records.js";
import type { Underway } from "./tournaments/director.js";
import { resultFor } from "./tournaments/secrecy.js";
import type { Actor, Findings, Team, Terms, Upload } from "./types.js";

/** What the host adds to one seat of one game, mostly by making its context. */
const HOST_MS_PER_SEAT = 1.5;

export const FLAWED_ENGINE_WARNING =
  "This Node version can only run an isolated-vm with a known critical flaw. Use Node 24 or later for a real class.";

export interface UploadSummary extends Pick<
  Upload,
  | "id"
  | "team"
  | "kind"
  | "createdAt"
  | "uploadedBy"
  | "isLateAccepted"
  | "reason"
  | "soakGames"
  | "hasSoakFault"
> {
  status: Upload["status"] | "running";
  /** From 1, while it is queued. */
  place?: number;
  isLate: boolean;
}

export interface UploadView extends UploadSummary, Omit<Findings, "verdict">, Pick<TeamVerdict, "cpu"> {
  diagnostics: Diagnostic[];
  scenarios: ScenarioVerdict[];
  warnings: string[];
}

export interface TeamView extends Team {
  deadlines: Terms["deadlines"];
  enteredId: number | null;
  /** The newest first. */
  uploads: UploadSummary[];
}

export interface CourseView extends Actor, Terms {
  game: string;
  notices: Notice[];
  /** The newest first. A team sees only those that are published. */
  tournaments: Pick<TournamentRecord, "id" | "status" | "startedAt" | "deals" | "isPublished">[];
}

export interface TournamentView
  extends Pick<TournamentRecord, "id" | "status" | "deals" | "isPublished">, Partial<Underway> {
  result?: TournamentResult;
  error?: string;
  /** For staff: which upload played for each team. */
  entries?: { team: string; uploadId: number }[];
}

export interface Overview {
  teams: {
    name: string;
    students: string[];
    extension: string | null;
    isPinned: boolean;
    entered?: UploadSummary;
    latest?: UploadSummary;
    identicalTo: string[];
    cpuMsPerDeal: number | null;
  }[];
  /** How long a tournament of the entered uploads would take on this server. */
  msPerDeal: number;
  defaultDeals: number;
  staff: string[];
  warnings: string[];
}

function summaryOf({ queue }: Service, upload: Upload, team: Team, terms: Terms): UploadSummary {
  const { id, kind, createdAt, uploadedBy, isLateAccepted, reason, soakGames, hasSoakFault, needsCheck } =
    upload;
  const status = needsCheck ? (queue.isChecking(id) ? "running" : "queued") : upload.status;
  const facts = {
    id,
    team: team.name,
    kind,
    createdAt,
    uploadedBy,
    isLateAccepted,
    reason,
    soakGames,
    hasSoakFault,
  };
  return {
    ...facts,
    status,
    place: needsCheck ? queue.placeOf(id) : undefined,
    isLate: isLate(upload, team, terms),
  };
}

export function uploadView(service: Service, upload: Upload): UploadView {
  const { course } = service;
  const { verdict, ...findings } = upload.needsCheck ? {} : course.uploads.findings(upload.id);
  const { diagnostics = [], scenarios = [], warnings = [], cpu } = verdict ?? {};
  return {
    ...summaryOf(service, upload, course.team(upload.team), course.terms),
    diagnostics,
    scenarios,
    warnings,
    cpu,
    ...findings,
  };
}

export function teamView(service: Service, team: Team): TeamView {
  const { terms, uploads: store } = service.course;
  const uploads = store.ofTeam(team.name);
  return {
    ...team,
    deadlines: { optional: deadlineFor(team, "optional", terms), final: deadlineFor(team, "final", terms) },
    enteredId: enteredUpload(uploads, team, terms)?.id ?? null,
    uploads: uploads.map((upload) => summaryOf(service, upload, team, terms)),
  };
}

export function courseView({ course }: Service, actor: Actor): CourseView {
  const tournaments = course.records
    .tournaments()
    .filter(({ isPublished }) => isPublished || actor.role === "staff")
    .map(({ id, status, startedAt, deals, isPublished }) => ({ id, status, startedAt, deals, isPublished }));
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
  const { id, status, deals, isPublished, result, error, field } = record;
  const view = { id, status, deals, isPublished, result: result && resultFor(actor, result) };
  if (actor.role === "team") return view;
  return {
    ...view,
    error,
    entries: field?.entries.map(({ team, uploadId }) => ({ team, uploadId })),
    ...director.underway(id),
  };
}

export function overview(service: Service): Overview {
  const { course, publicPlayers, options } = service;
  const { terms, settings } = course;
  const roster = course.records.get("roster") ?? [];
  const rows = course.people.teams().map((team) => {
    const uploads = course.uploads.ofTeam(team.name);
    const entered = enteredUpload(uploads, team, terms);
    return { team, entered, latest: uploads[0], fingerprint: (entered ?? uploads[0])?.fingerprint ?? "" };
  });
  const teams = rows.map(({ team, entered, latest, fingerprint }) => ({
    name: team.name,
    students: roster
      .filter((student) => [student.team, student.league].includes(team.name))
      .map(({ name, id, login, email }) => name || id || login || email),
    extension: team.extension,
    isPinned: team.pinnedId !== null,
    entered: entered && summaryOf(service, entered, team, terms),
    latest: latest && summaryOf(service, latest, team, terms),
    identicalTo: [
      ...rows
        .filter((other) => fingerprint !== "" && other.fingerprint === fingerprint && other.team !== team)
        .map((other) => other.team.name),
      ...[publicPlayers.get(fingerprint) ?? []].flat(),
    ],
    cpuMsPerDeal: entered?.status === "qualified" ? entered.cpuMsPerDeal : null,
  }));
  const meanSeats = sum(settings.tableSizes) / settings.tableSizes.length;
  const costs = teams.flatMap(({ cpuMsPerDeal }) =>
    cpuMsPerDeal === null ? [] : [cpuMsPerDeal + HOST_MS_PER_SEAT * meanSeats],
  );
  return {
    teams,
    msPerDeal: sum(costs) / options.workers,
    defaultDeals: course.game.defaults.deals,
    staff: course.people.staff(),
    warnings: usesFlawedEngine() ? [FLAWED_ENGINE_WARNING] : [],
  };
}

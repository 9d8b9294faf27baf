// The staff's view of the whole class.
import { foldName } from "../../../validator/intake/names.js";
import { groupBy } from "../../base/lists.js";
import { steepestSlope } from "../../contest/grading/curve.js";
import { labelOf } from "../../contest/grading/roster-student.js";
import { titleOf } from "../../contest/grading/roster-teams.js";
import { msPerDealOf } from "../../contest/tournament/forecast.js";
import type { Allowance } from "../../contest/tournament/game-time.js";
import { confinementWarnings } from "../../runner/confinement.js";
import { gameMbFor } from "../../runner/local/budgets.js";
import { enteredUpload } from "./entered.js";
import { outlookOf } from "./outlook.js";
import type { Service } from "./service.js";
import { leaguesOf } from "./tournaments/round.js";
import { summaryOf, type UploadSummary } from "./views.js";

export interface Overview {
  teams: {
    name: string;
    title: string;
    isLeague: boolean;
    students: string[];
    extension: string | null;
    isPinned: boolean;
    entered?: UploadSummary;
    latest?: UploadSummary;
    /** Why that is not the entered one, if it is not. */
    whyNotLatest?: string | undefined;
    identicalTo: string[];
    cpuMsPerDeal: number | null;
    /** Until then, that time is likely too high. */
    hasPractised: boolean;
  }[];
  /** How long a tournament of the entered uploads would take on this server. */
  msPerDeal: number;
  defaultDeals: number;
  /** Where the saved curve is steepest. */
  gradePointsPerScore: number;
  /** What a suggestion of `limits.gameMs` follows from. Every team on the roster counts as a player. */
  plan: Pick<Allowance, "workers" | "tableSizes" | "clock"> & { players: number; gameMs: number | null };
  staff: string[];
  warnings: string[];
}

export function overview(service: Service): Overview {
  const { course, publicPlayers, options } = service;
  const { terms, settings, titles } = course;
  const members = course.roster.flatMap((student) =>
    [...new Set([student.team, student.league])].map((group) => ({
      group: foldName(group),
      label: labelOf(student),
    })),
  );
  const membersByTeam = groupBy(members, ({ group }) => group);
  const leagues = leaguesOf(course);
  const rows = course.people.teams().map((team) => {
    const uploads = course.uploads.ofTeam(team);
    const entered = enteredUpload(uploads, team, terms);
    const [latest] = uploads;
    const whyNotLatest =
      entered && latest && latest.id !== entered.id
        ? outlookOf(latest, uploads, team, terms).sentence
        : undefined;
    return { team, entered, latest, whyNotLatest, fingerprint: (entered ?? uploads[0])?.fingerprint ?? "" };
  });
  const rowsByFingerprint = groupBy(
    rows.filter(({ fingerprint }) => fingerprint !== ""),
    ({ fingerprint }) => fingerprint,
  );
  const teams = rows.map(({ team, entered, latest, whyNotLatest, fingerprint }) => ({
    whyNotLatest,
    name: team.name,
    title: titleOf(titles, team.name),
    isLeague: leagues.has(foldName(team.name)),
    students: (membersByTeam.get(foldName(team.name)) ?? []).map(({ label }) => label),
    extension: team.extension,
    isPinned: team.pinnedId !== null,
    entered: entered && summaryOf(service, entered, team, terms, entered),
    latest: latest && summaryOf(service, latest, team, terms, entered),
    identicalTo: [
      ...(rowsByFingerprint.get(fingerprint) ?? [])
        .filter((other) => other.team !== team)
        .map((other) => other.team.name),
      ...[publicPlayers.get(fingerprint) ?? []].flat(),
    ],
    cpuMsPerDeal: entered?.status === "qualified" ? entered.cpuMsPerDeal : null,
    hasPractised: entered?.hasPractised ?? false,
  }));
  return {
    teams,
    msPerDeal: msPerDealOf(teams, { tableSizes: settings.tableSizes, workers: options.pool.cores }),
    defaultDeals: course.game.defaults.deals,
    gradePointsPerScore: steepestSlope(settings.grades.curve),
    plan: {
      workers: options.pool.cores,
      players: teams.length + settings.house.length,
      tableSizes: settings.tableSizes,
      clock: settings.limits.clock,
      gameMs: settings.limits.gameMs,
    },
    staff: course.people.staff().map(({ name }) => name),
    warnings: machineWarnings(service),
  };
}

/** What makes this machine unfit for a real class. */
export function machineWarnings({ course, options: { pool } }: Service): string[] {
  const gameMb = gameMbFor(course.settings.limits);
  const tooSmall =
    `The server has ${Math.round(pool.memoryMb)} MB of memory, but a player that fills its limits.memoryMb can take ${gameMb} MB. ` +
    "Lower that setting, or give the server more.";
  return [...confinementWarnings(), ...(gameMb > pool.memoryMb ? [tooSmall] : [])];
}

// Who stands in a tournament of the course. Uploads made after its start have no part in it.
import type { Entry } from "../../../contest/tournament/begin-run.js";
import { exclusionOf } from "../../../contest/tournament/exclusion.js";
import { GameError } from "../../../engine/game-error.js";
import { withoutRepeats } from "../../../players/house.js";
import type { Course } from "../course.js";
import { contenders, countingUploads, enteredUpload, isPending } from "../entered.js";
import type { TournamentRecord } from "../store/records.js";
import type { Team, Upload } from "../types.js";

const NOT_AWAITED =
  "Its upload had no verdict yet, and the staff began the tournament without waiting for it.";

export function teamsOf({ people }: Course, { teams }: TournamentRecord): Team[] {
  const chosen = teams && new Set(teams);
  return people.teams().filter(({ name }) => chosen?.has(name) ?? true);
}

function uploadsFor(course: Course, { startedAt }: TournamentRecord, team: Team): Upload[] {
  return course.uploads
    .ofTeam(team)
    .filter(({ id, createdAt }) => createdAt <= startedAt || id === team.pinnedId);
}

/** An upload from the last minute must not miss the tournament because others were ahead of it. */
export function teamsAwaited(course: Course, record: TournamentRecord): string[] {
  const { terms } = course;
  return teamsOf(course, record)
    .filter((team) => contenders(uploadsFor(course, record, team), team, terms).some(isPending))
    .map(({ name }) => name)
    .filter((name) => !record.notAwaited?.includes(name));
}

/** A team whose upload met a mistake in the game would lose its place for it, so nobody plays until that is mended. */
export function requireNoMistake(course: Course, record: TournamentRecord): void {
  for (const team of teamsOf(course, record)) {
    for (const { id, problem } of contenders(uploadsFor(course, record, team), team, course.terms)) {
      const { mistake } = problem === null ? {} : course.uploads.findings(id);
      if (mistake) throw new GameError(mistake);
    }
  }
}

/** One for each team that has any. A team with nothing to enter has its best try, so that the run records why it is out. */
export function standingUploads(course: Course, record: TournamentRecord): Upload[] {
  const { terms } = course;
  return teamsOf(course, record).flatMap((team) => {
    const uploads = uploadsFor(course, record, team);
    return enteredUpload(uploads, team, terms) ?? countingUploads(uploads, team, terms)[0] ?? [];
  });
}

/** No upload is compiled or qualified again: the stored player plays, or the stored verdict keeps it out. */
export function entriesOf(course: Course, uploads: readonly Upload[]): Entry[] {
  const house = withoutRepeats(course.settings.house.map((name) => course.housePlayer(name)));
  const teams = uploads.map((upload): Entry => {
    const { id, team, status, problem } = upload;
    const player = course.uploads.player(upload);
    if (status === "qualified" && player) return { player };
    const reason = isPending(upload) ? NOT_AWAITED : problem;
    if (reason !== null) return { exclusion: { team, stage: "qualification", reason } };
    const { exclusion, verdict } = course.uploads.findings(id);
    return { player, exclusion: exclusion ?? exclusionOf(team, { diagnostics: verdict?.diagnostics ?? [] }) };
  });
  return [...house.map((player) => ({ player })), ...teams];
}

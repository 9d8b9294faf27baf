// Which curve grades a tournament: its own, or until it has one, that of the course's settings.
import { UsageError } from "../../../base/usage-error.js";
import type { Settings } from "../../../contest/settings/settings.js";
import { allHousePlayers, asHouseName } from "../../../players/house.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";

export type Policy = Settings["grades"];

export const policyOf = (course: Course, { policy }: TournamentRecord): Policy =>
  policy ?? course.settings.grades;

export const canGrade = ({ result }: TournamentRecord, { anchor }: Policy): boolean =>
  anchor === null || (result?.standings ?? []).some(({ team }) => team === asHouseName(anchor));

/** The finished tournaments whose grades would change with the settings. */
export const followersOf = ({ records }: Course): TournamentRecord[] =>
  records.wholeTournaments().filter(({ result, policy }) => result && !policy);

/** Before the course's curve changes: these followers get the present one as their own. */
export function keepCurves(course: Course, isKept: (record: TournamentRecord) => boolean): void {
  const { grades: policy } = course.settings;
  for (const { id } of followersOf(course).filter(isKept)) course.records.updateTournament(id, { policy });
}

export function requireKnownAnchor({ game, housePlayers }: Course, { anchor }: Policy): void {
  const known = [
    ...allHousePlayers(game).map(({ team }) => team),
    ...housePlayers.all().map(({ name }) => name),
  ];
  if (anchor === null || known.includes(asHouseName(anchor))) return;
  throw new UsageError(`The anchor is ${anchor}, but the house players are ${known.join(", ")}.`);
}

// What a finished tournament's standings leave unsaid to one team.
import { faultedGames } from "../../../contest/tournament/recorded-games.js";
import { RunFolder } from "../../../contest/tournament/run/run-folder.js";
import type { Course } from "../course.js";
import type { TournamentRecord } from "../store/records.js";
import type { Team } from "../types.js";
import { absenceOf, resultOf } from "./grades.js";

const GAMES_LISTED = 50;

export interface TeamResult {
  /** The upload that stood for it, if any. */
  uploadId: number | undefined;
  /** If none did. */
  whyAbsent: string | undefined;
  /** The numbers of the first games in which it faulted, within the allowance. */
  faultedGames: number[];
}

export class TeamResults {
  /** By tournament. It takes a reading of the whole journal, and a finished run never changes. */
  private readonly faulted = new Map<number, Promise<Map<string, number[]>>>();

  constructor(private readonly course: Course) {}

  async of(record: TournamentRecord, team: Team): Promise<TeamResult> {
    const uploadId = record.field?.entries.find((entry) => entry.team === team.name)?.uploadId;
    const hasFaults = resultOf(record).standings.some((row) => row.team === team.name && row.faults > 0);
    const games = hasFaults ? (await this.faultedIn(record)).get(team.name) : undefined;
    return {
      uploadId,
      whyAbsent: uploadId === undefined ? this.whyAbsent(record, team) : undefined,
      faultedGames: games?.slice(0, GAMES_LISTED) ?? [],
    };
  }

  private whyAbsent(record: TournamentRecord, team: Team): string {
    const { teams, startedAt } = record;
    if (teams && !teams.includes(team.name)) return "This tournament was for other teams.";
    if (absenceOf(this.course, record, team.name) === "not enrolled")
      return "It was not on the roster when the tournament began.";
    const uploads = this.course.uploads.ofTeam(team);
    if (uploads.some(({ createdAt }) => createdAt <= startedAt))
      return "When it began, it had only late uploads, which the staff had not accepted.";
    return uploads.length > 0 ? "Its first upload came after it had begun." : "It had handed in no player.";
  }

  private faultedIn({ id }: TournamentRecord): Promise<Map<string, number[]>> {
    const reading = this.faulted.get(id) ?? RunFolder.open(this.course.folderOf(id)).then(faultedGames);
    this.faulted.set(id, reading);
    reading.catch(() => this.faulted.delete(id));
    return reading;
  }
}

// Which of a student's groups is the team, and what its modules are called.
import { foldName, isCourseName, sameName, teamNamed, teamNameFor } from "../../../validator/intake/names.js";
import { listed } from "../../base/show.js";
import { isRounded, isSpreadsheetError, isPlaceholder } from "./roster-cells.js";

/** By a team's folded name. */
export type Titles = ReadonlyMap<string, string>;

export const titleOf = (titles: Titles, team: string): string => titles.get(foldName(team)) ?? team;

export const describeTeam = (team: string, title: string): string =>
  title === team ? team : `${title} (${team})`;

/** What a roster says of one student's groups. */
export interface Membership {
  line: number;
  /** From the team's columns, in all of the student's rows. Moodle's "Groups" is a list. */
  cells: { text: string; isList: boolean; line: number }[];
  league: string;
}

export type Complain = (line: number, problem: string) => void;

const MEETING =
  /^(lab|laboratory|tutorial|section|seminar|lecture|recitation|discussion|workshop|practical)\d*$/;
const LABEL = /^(\p{L}|\p{L}?\d+\p{L}{0,2}|group|(mon|tues|wednes|thurs|fri)day)$/u;
const NO_GROUP = /^(no (team|groups?)|default group|not a member of any group.*)$/i;

const isNone = (group: string): boolean => isPlaceholder(group) || NO_GROUP.test(group);

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** "Lab A" or "Monday tutorial", but not "Lab Rats". */
export function isMeeting(group: string): boolean {
  const words = wordsOf(group.toLowerCase());
  return (
    words.some((word) => MEETING.test(word)) && words.every((word) => MEETING.test(word) || LABEL.test(word))
  );
}

const isLeague = (group: string): boolean => isCourseName(group) && /^l/i.test(group);

const distinct = (groups: string[]): string[] => [
  ...new Map(groups.map((group) => [foldName(group), group])).values(),
];

/** Gives each student a team and a league, by title, or "" for none. `entrants` are known to be teams. */
export function chooseTeams(
  members: readonly Membership[],
  entrants: readonly string[],
  complain: Complain,
): { places: { team: string; league: string }[]; otherGroups: string[] } {
  const known = new Set(entrants.map(foldName));
  const isTeam = (group: string): boolean =>
    isCourseName(group) || known.has(foldName(teamNameFor(group) ?? ""));
  const alone = new Set(members.flatMap(({ cells }) => cells.map(({ text }) => foldName(text))));

  // A title may have commas of its own, so a cell is a list only if something shows that.
  function groupsIn({ text, isList }: Membership["cells"][number]): string[] {
    if (wordsOf(text).length > 1 && wordsOf(text).every(isCourseName)) return wordsOf(text);
    const parts = text.split(/[,;]/).map((part) => part.trim());
    const isGroup = (part: string): boolean =>
      isTeam(part) || isMeeting(part) || (part !== "" && alone.has(foldName(part)));
    const isSeveral = !isNone(text) && !isTeam(text) && (isList || parts.some(isGroup));
    return (isSeveral ? parts : [text]).filter((group) => !isNone(group));
  }

  const students = members.map((member) => ({
    ...member,
    league: isNone(member.league) ? "" : member.league,
    groups: distinct(member.cells.flatMap(groupsIn)),
  }));
  if (students.every(({ groups }) => groups.length <= 1))
    return { places: students.map(({ groups: [team = ""], league }) => ({ team, league })), otherGroups: [] };

  // A group that is beside a team in one row is no team in any, or a student with only a lab would have it as a team.
  const otherGroups = distinct(
    students.flatMap(({ groups, league }) => {
      const rest = groups.filter((group) => !isLeague(group) && !sameName(group, league));
      const hasTeam = rest.some(isTeam);
      return rest.filter((group) => !isTeam(group) && (hasTeam || isMeeting(group)));
    }),
  );
  const others = new Set(otherGroups.map(foldName));
  const places = students.map(({ line, cells, groups, league }) => {
    function only(role: string, candidates: string[]): string {
      if (candidates.length > 1) {
        const lines = [...new Set(cells.map((cell) => `line ${cell.line}`))];
        const where = lines.length > 1 ? ` (the same student is on ${listed(lines)})` : "";
        complain(
          line,
          `${listed(candidates.map((group) => `"${group}"`))} could each be the ${role}${where}; keep one`,
        );
      }
      return candidates[0] ?? "";
    }
    const teams = groups.filter(
      (group) => !isLeague(group) && !sameName(group, league) && !others.has(foldName(group)),
    );
    return { team: only("team", teams), league: league || only("league", groups.filter(isLeague)) };
  });
  return { places, otherGroups };
}

/** Derives teams' names from their titles, and sees to it that no two titles share one. */
export class TeamNames {
  private readonly first = new Map<string, { title: string; line: number }>();

  constructor(private readonly complain: Complain) {}

  /** Only of the teams whose title is not their name. */
  get titles(): Titles {
    const titled = [...this.first].filter(([name, { title }]) => !sameName(name, title));
    return new Map(titled.map(([name, { title }]) => [name, title]));
  }

  nameFor(title: string, line: number): string {
    if (title === "") return "";
    if (isSpreadsheetError(title) || isRounded(title)) {
      this.complain(line, `a spreadsheet has put ${title} in place of the team or league`);
      return "";
    }
    const name = teamNameFor(title);
    if (name === undefined) {
      this.complain(line, `"${title}" cannot be a team's title, which needs from 1 to 64 letters and digits`);
      return "";
    }
    const earlier = this.first.get(foldName(name)) ?? { title, line };
    this.first.set(foldName(name), earlier);
    if (!sameName(earlier.title, title)) {
      this.complain(
        line,
        `"${title}" and "${earlier.title}" of line ${earlier.line} would both have the module name ${name}; ` +
          "spell them alike if they are one team, or else rename one",
      );
    }
    return teamNamed(name);
  }
}

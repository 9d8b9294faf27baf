import { showScore } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import type { Exclusion, TournamentResult } from "../../contest/tournament/result.js";
import { withPlace } from "../../engine/fault-place.js";
import { bold, indent, lines, paragraphs, safeLine, grid } from "../text.js";

const FEW_DEALS = 30;

const STAGES: Record<Exclusion["stage"], string> = {
  validation: "rejected",
  qualification: "not qualified",
  tournament: "disqualified",
};

const STOPS: Record<TournamentResult["stoppedBy"], string> = {
  deals: "",
  precision: ", until the precision was reached",
  time: ", until the time was up",
};

interface RunLinks {
  title: string;
  /** The path of the report. */
  report: string;
  /** The command that shows a game of this run. */
  replayCommand: (which: string) => string;
}

export function showTournament(result: TournamentResult, { title, report, replayCommand }: RunLinks): string {
  const { standings, excluded, deals, games, seed, stoppedBy } = result;
  const hasFaults = standings.some(({ faults }) => faults > 0);
  const rows = standings.map(({ rank, team, score, low, high, games: played, faults }) => [
    `${rank}${standings.filter((other) => other.rank === rank).length > 1 ? "=" : " "}`,
    team,
    showScore(score),
    `${showScore(low)} to ${showScore(high)}`,
    played.toLocaleString("en-US"),
    hasFaults ? `${faults}` : "",
  ]);
  return paragraphs(
    bold(`${title}: ${plural(deals, "deal")}, ${plural(games, "game")}${STOPS[stoppedBy]}`),
    grid(["Rank", "Team", "Score", "95% interval", "Games", hasFaults ? "Faults" : ""], rows, "rlrlrr"),
    lines(
      "A score is the share of opponents beaten, with a tie counting half.",
      showNeighbours(standings),
      deals < FEW_DEALS && `With fewer than ${FEW_DEALS} deals, the intervals are only a rough guide.`,
    ),
    excluded.length > 0 &&
      lines(bold("Left out"), ...excluded.map((one) => indent(showExclusion(one, replayCommand)))),
    lines(
      `Seed: ${safeLine(seed)}`,
      `To see a game: ${safeLine(replayCommand("1"))}`,
      `Charts and replays, for a browser: ${safeLine(report)}`,
    ),
  );
}

function showNeighbours(standings: TournamentResult["standings"]): string {
  const close = standings.flatMap(({ team, isAheadOfNext }, place) =>
    isAheadOfNext === false ? [`${team} and ${standings[place + 1]?.team ?? ""}`] : [],
  );
  if (close.length === 0) return "Each team's lead over the next is beyond chance, at 95%.";
  const others = close.length < standings.length - 1 ? " All other neighbours are separated, at 95%." : "";
  return safeLine(`Too close to tell apart: ${close.join("; ")}.${others}`);
}

function showExclusion(
  { team, stage, reason, fault, substitutedDeals }: Exclusion,
  replayCommand: (which: string) => string,
): string {
  return lines(
    `${bold(safeLine(team))}, ${STAGES[stage]}`,
    indent(safeLine(withPlace(reason, fault))),
    substitutedDeals !== undefined && indent(`Substitutes took its seats in deals 1 to ${substitutedDeals}.`),
    fault && indent(`To see that game: ${safeLine(replayCommand(team))}`),
  );
}

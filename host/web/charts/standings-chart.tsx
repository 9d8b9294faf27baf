import type { VNode } from "preact";
import { showScore } from "../../base/decimal.js";
import { times } from "../../base/lists.js";
import type { Standing } from "../../contest/tournament/standings.js";
import { TeamName } from "../team-name.js";
import "./charts.css";

export function StandingsChart({
  standings,
  titles,
}: {
  standings: readonly Standing[];
  titles: Record<string, string> | undefined;
}): VNode {
  const { ticks, across } = axisFor(standings);
  const tooClose = standings.flatMap(({ team, isAheadOfNext }, place) =>
    isAheadOfNext === false ? [`${team} and ${standings[place + 1]?.team ?? ""}`] : [],
  );
  return (
    <>
      <table class="chart">
        <thead>
          <tr>
            <th>Rank</th>
            <th class="team">Team</th>
            <th>Score</th>
            <th class="wide-only">95% interval</th>
            <th class="plot" aria-hidden="true">
              {ticks.map((tick) => (
                <span class="tick" style={{ left: across(tick) }}>
                  {tick.toFixed(1)}
                </span>
              ))}
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ team, rank, score, low, high, isAheadOfNext }) => (
            <tr class={isAheadOfNext ? "ahead" : undefined}>
              <td>{rank}</td>
              <th class="team" scope="row">
                <TeamName name={team} title={titles?.[team]} />
              </th>
              <td>{showScore(score)}</td>
              <td class="wide-only muted">{`${showScore(low)} to ${showScore(high)}`}</td>
              <td class="plot" aria-hidden="true">
                {ticks.map((tick) => (
                  <span class="gridline" style={{ left: across(tick) }} />
                ))}
                <span class="interval" style={{ left: across(low), right: `calc(100% - ${across(high)})` }} />
                <span class="estimate" style={{ left: across(score) }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        A line under a team means that it is clearly ahead of the next one, over the same deals.{" "}
        {tooClose.length > 0 && `These neighbours cannot be told apart: ${tooClose.join("; ")}.`}
      </p>
    </>
  );
}

/** The tenths that cover every interval, with a margin for the labels at the ends. */
function axisFor(standings: readonly Standing[]): { ticks: number[]; across: (score: number) => string } {
  const first = Math.min(4, ...standings.map(({ low }) => Math.floor(low * 10)));
  const last = Math.max(6, ...standings.map(({ high }) => Math.ceil(high * 10)));
  return {
    ticks: times(last - first + 1, (index) => (first + index) / 10),
    across: (score) => `${4 + (92 * (score * 10 - first)) / (last - first)}%`,
  };
}

import type { ComponentChildren, VNode } from "preact";
import { showScore } from "../../base/decimal.js";
import type { Score } from "../../contest/tournament/deal-statistics.js";
import { type Axis, axisFor } from "./axis.js";
import "./charts.css";

export interface ScoreRow extends Omit<Score, "games"> {
  name: VNode | string;
  rank?: number;
  /** The reader's. */
  isOwn?: boolean;
  isAheadOfNext?: boolean | null;
  /** Its cell under `extraHeading`. */
  extra?: ComponentChildren;
}

interface Props {
  heading: string;
  extraHeading?: string;
  rows: readonly ScoreRow[];
}

/** Scores with their intervals, in figures and drawn. */
export function ScoreTable({ heading, extraHeading, rows }: Props): VNode {
  const axis = axisFor(rows);
  const isRanked = rows.some(({ rank }) => rank !== undefined);
  return (
    <table class="chart">
      <thead>
        <tr>
          {isRanked && <th>Rank</th>}
          <th class="team">{heading}</th>
          <th>Score</th>
          <th class="wide-only">95% interval</th>
          <th class="plot" aria-hidden="true">
            {axis.ticks.map((tick) => (
              <span class="tick" style={{ left: across(axis, tick) }}>
                {tick.toFixed(1)}
              </span>
            ))}
          </th>
          {extraHeading && <th>{extraHeading}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, rank, score, low, high, isOwn, isAheadOfNext, extra }) => (
          <tr
            class={[isAheadOfNext && "ahead", isOwn && "own"].filter(Boolean).join(" ")}
            aria-current={isOwn}
          >
            {isRanked && <td>{rank}</td>}
            <th class="team" scope="row">
              {typeof name === "string" ? <bdi>{name}</bdi> : name}
            </th>
            <td>{showScore(score)}</td>
            <td class="wide-only muted">{`${showScore(low)} to ${showScore(high)}`}</td>
            <td class="plot" aria-hidden="true">
              {axis.ticks.map((tick) => (
                <span class="gridline" style={{ left: across(axis, tick) }} />
              ))}
              <span
                class="interval"
                style={{ left: across(axis, low), right: `calc(100% - ${across(axis, high)})` }}
              />
              <span class="estimate" style={{ left: across(axis, score) }} />
            </td>
            {extraHeading && <td>{extra}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** With a margin for the labels at the ends. */
const across = (axis: Axis, score: number): string => `${4 + 92 * axis.shareOf(score)}%`;

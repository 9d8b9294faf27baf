import type { VNode } from "preact";
import { showScore } from "../../base/decimal.js";
import type { PracticeHistory } from "../../service/course/verdicts/practice-views.js";
import { axisFor } from "./axis.js";
import "./charts.css";

const UPLOADS_DRAWN = 30;
const UPLOADS_LABELLED = 6;
/** As a percentage of the chart's height. */
const LABEL_HEIGHT = 6;

/** A team's uploads from left to right, over a band for each house player. */
export function PracticeChart({ uploads: all, house }: PracticeHistory): VNode {
  const uploads = all.slice(-UPLOADS_DRAWN);
  const axis = axisFor([...uploads, ...house]);
  const down = (score: number): number => 100 * (1 - axis.shareOf(score));
  const y = (score: number): string => `${down(score)}%`;
  const x = (index: number): string => `${(100 * (index + 0.5)) / uploads.length}%`;
  const labelEvery = Math.ceil(uploads.length / UPLOADS_LABELLED);
  const inWords = [
    ...uploads.map(({ id, score }) => `upload ${id} ${showScore(score)}`),
    ...house.map(({ team, score }) => `${team} ${showScore(score)}`),
  ];
  let labelAt = -Infinity;
  return (
    <div class="practice-frame">
      <svg class="practice-chart" role="img" aria-label={`Practice scores: ${inWords.join(", ")}`}>
        {axis.ticks.map((tick) => (
          <>
            <line class="gridline" x2="100%" y1={y(tick)} y2={y(tick)} />
            <text dx="-2.2em" dy="0.35em" y={y(tick)}>
              {tick.toFixed(1)}
            </text>
          </>
        ))}
        {house.map(({ team, score, low, high }) => (
          <g class="house">
            <rect width="100%" y={y(high)} height={`${down(low) - down(high)}%`} />
            <line x2="100%" y1={y(score)} y2={y(score)} />
            <text
              x="100%"
              dx="0.5em"
              dy="0.35em"
              y={`${(labelAt = Math.max(down(score), labelAt + LABEL_HEIGHT))}%`}
            >
              {team}
            </text>
          </g>
        ))}
        {uploads.map(({ id, score, low, high }, index) => (
          <>
            <g class="upload">
              <title>{`Upload ${id}: ${showScore(score)} (${showScore(low)} to ${showScore(high)})`}</title>
              <line class="interval" x1={x(index)} x2={x(index)} y1={y(low)} y2={y(high)} />
              <line
                x1={x(Math.max(0, index - 1))}
                x2={x(index)}
                y1={y(uploads[index - 1]?.score ?? score)}
                y2={y(score)}
              />
              <circle cx={x(index)} cy={y(score)} r="4" />
            </g>
            {(uploads.length - 1 - index) % labelEvery === 0 && (
              <text x={x(index)} y="100%" dy="1.3em" text-anchor="middle">
                {id}
              </text>
            )}
          </>
        ))}
        <text x="50%" y="100%" dy="2.8em" text-anchor="middle">
          Upload
        </text>
      </svg>
    </div>
  );
}

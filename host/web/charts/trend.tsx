import type { VNode } from "preact";
import { showScore } from "../../base/decimal.js";
import "./charts.css";

/** So that chance alone draws a line that is nearly flat. */
const LEAST_SPAN = 0.2;

/** A small line through some scores, the oldest first. null is a round that was not played. */
export function Trend({ scores }: { scores: readonly (number | null)[] }): VNode {
  const known = scores.filter((score) => score !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const span = Math.max(LEAST_SPAN, high - low);
  const points = scores.flatMap((score, round) => (score === null ? [] : `${round},${-score}`));
  return (
    <svg
      class="trend"
      role="img"
      aria-label={`Scores: ${known.map(showScore).join(", ")}`}
      viewBox={`0 ${-(low + high + span) / 2} ${Math.max(1, scores.length - 1)} ${span}`}
      preserveAspectRatio="none"
    >
      <polyline points={[points[0], ...points].join(" ")} vector-effect="non-scaling-stroke" />
    </svg>
  );
}

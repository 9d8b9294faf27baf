import type { VNode } from "preact";
import { showScore } from "../../../base/decimal.js";
import type { TeamRegrade } from "../../../service/course/tournaments/regrade-views.js";
import { nameOf } from "../tournament-name.js";

export function RegradeNote({ uploadId, reason = "", tournament, score }: TeamRegrade): VNode {
  return (
    <p class="notice users-text lines">
      {tournament && score
        ? `For ${nameOf(tournament)}, upload ${uploadId} was regraded against the other teams. Its score of ${showScore(score.score)} (95% interval: ${showScore(score.low)} to ${showScore(score.high)}) is the one that is graded, whatever the standings say.`
        : `Upload ${uploadId} was regraded. Its score shows here once the results are published.`}
      {`\nThe staff's reason: ${reason}`}
    </p>
  );
}

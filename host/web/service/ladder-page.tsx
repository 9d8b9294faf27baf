import type { VNode } from "preact";
import { showScore } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import type { LadderRow, LadderView } from "../../service/course/ladder/ladder-view.js";
import { ScoreTable } from "../charts/score-table.js";
import { Trend } from "../charts/trend.js";
import { Panel } from "../panel.js";
import { useApi } from "./api.js";
import { Awaited } from "./controls.js";
import { showTime } from "./times.js";

/** A round takes minutes, and a class's ladder is long. */
const REFRESH_MS = 10_000;

export function LadderPage({ isStaff }: { isStaff: boolean }): VNode {
  const { data: ladder, error } = useApi<LadderView>("ladder", { againAfter: () => REFRESH_MS });
  if (!ladder) return <Awaited error={error} />;
  const { round, mode, isPlaying } = ladder;
  const own = round?.rows.find(({ isOwn }) => isOwn);
  return (
    <Panel
      title="Practice ladder"
      note="The entered uploads play each other whenever the server is idle. It counts for no grade."
    >
      {mode === "off" && <p>The ladder is off, and teams do not see it.</p>}
      {mode !== "off" && !round && (
        <p>
          {isPlaying
            ? "The first round is being played."
            : "The first round begins once enough uploads are entered."}
        </p>
      )}
      {round && (
        <>
          {own && <p class="lead">{standingOf(own, round.rows.length)}</p>}
          {!own && !isStaff && (
            <p>
              Your team was not in the last round. It joins the next if its entered upload qualifies, and
              stays within the faults that are allowed.
            </p>
          )}
          <ScoreTable
            heading="Team"
            extraHeading="Trend"
            rows={round.rows.map((row) => ({
              ...row,
              name: row.name ?? <span class="muted">Another team</span>,
              extra: <Trend scores={row.trend} />,
            }))}
          />
          <p class="muted">
            {`The last round had ${plural(round.deals, "deal")}, and ended on ${showTime(round.endedAt)}. The trend is the score in each round since ${showTime(round.since)}. Teams whose intervals overlap may swap places by chance.`}
          </p>
        </>
      )}
    </Panel>
  );
}

function standingOf({ uploadId = 0, rank, score, earlierRank = rank }: LadderRow, players: number): string {
  const change =
    earlierRank === rank ? "" : `, ${earlierRank > rank ? "up" : "down"} from rank ${earlierRank}`;
  return `Upload ${uploadId} has rank ${rank} of ${players}${change}, with a score of ${showScore(score)}.`;
}

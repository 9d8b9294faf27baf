import type { VNode } from "preact";
import { showScore } from "../../../base/decimal.js";
import { plural } from "../../../base/show.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import { withPlace } from "../../../engine/fault-place.js";
import type { GameReport } from "../../../engine/transcript.js";
import type { TeamResult } from "../../../service/course/tournaments/team-result.js";
import type { TeamView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { ReplayViewer } from "../../replay/replay-viewer.js";
import { useApi } from "../api.js";
import { Awaited } from "../controls.js";
import { GameButtons } from "../game-buttons.js";
import { RegradeNote } from "./regrade-note.js";

interface Props {
  id: number;
  team: string;
  result: TournamentResult;
  isStaff?: boolean;
}

/** How one team fared in a tournament, and why. */
export function OwnResult({ id, team, result: { standings, excluded }, isStaff }: Props): VNode {
  const { data: own, error } = useApi<TeamResult>(`tournaments/${id}/teams/${team}`, { once: true });
  const regrade = useApi<TeamView>(`teams/${team}`).data?.regrades.find(
    ({ tournament }) => tournament?.id === id,
  );
  const standing = standings.find((row) => row.team === team);
  const exclusion = excluded.find((row) => row.team === team);
  const { data: game } = useApi<GameReport>(exclusion?.fault && `tournaments/${id}/exclusions/${team}`, {
    once: true,
  });
  if (!own) return <Awaited error={error} />;
  const upload = `Upload ${own.uploadId ?? 0}`;
  return (
    <Panel title={isStaff ? "Its result" : "Your result"}>
      <p class="lead users-text">
        {standing
          ? `${upload} has rank ${standing.rank} of ${standings.length}, with a score of ${showScore(standing.score)}.`
          : own.whyAbsent
            ? `The team did not play. ${own.whyAbsent}`
            : `${upload} was left out.`}
      </p>
      {regrade && <RegradeNote {...regrade} />}
      {exclusion && <p class="users-text">{withPlace(exclusion.reason, exclusion.fault)}</p>}
      {game && <h3>The game that put it out</h3>}
      {game && <ReplayViewer game={game} />}
      {standing && standing.faults > 0 && (
        <>
          <p>{`It had ${plural(standing.faults, "fault")}, which this course allows. It ranked last in those games:`}</p>
          <GameButtons id={id} numbers={own.faultedGames} />
        </>
      )}
    </Panel>
  );
}

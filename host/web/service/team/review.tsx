import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { UploadView } from "../../../service/course/views.js";
import { ScoreTable } from "../../charts/score-table.js";
import { FetchedReplay } from "./own-replay.js";
import { Profile } from "./profile.js";
import { type TeamPlace, TryAgain } from "./try-again.js";

/** What practice has shown of a qualified upload. */
export function Review({
  upload: { id, team, practice, review, status, isEntered },
  place,
}: {
  upload: UploadView;
  place: TeamPlace;
}): VNode | null {
  const [shown, show] = useState<number>();
  if (!practice)
    return isEntered && status === "qualified" ? (
      <p class="muted">Its practice against the house players follows, when the server has time.</p>
    ) : null;
  const { worstGames = [], profile = [] } = review ?? {};
  return (
    <>
      <h3>Practice against the house players</h3>
      <ScoreTable
        heading="Player"
        rows={practice.map(({ team: name, score, low, high }) => ({
          name,
          score,
          low,
          high,
          isOwn: name === team,
        }))}
      />
      {worstGames.length > 0 && <h3>Its worst practice games</h3>}
      {worstGames.map(({ rank, hasFaulted, ...table }, index) => (
        <div class="row" role="group" aria-label={`Worst game ${index + 1}`}>
          <p class="grows">{`${hasFaulted ? "A fault" : `Rank ${rank} of ${table.opponents.length + 1}`}, in seat ${table.seat}`}</p>
          <button aria-pressed={shown === index} onClick={() => show(shown === index ? undefined : index)}>
            Watch
          </button>
          <TryAgain place={place} request={{ kind: "game", ...table }} />
        </div>
      ))}
      {shown !== undefined && <FetchedReplay path={`submissions/${id}/practice/${shown + 1}`} />}
      {profile.length > 0 && <h3>Where its counted time goes, in a game</h3>}
      {profile.length > 0 && <Profile profile={profile} />}
    </>
  );
}

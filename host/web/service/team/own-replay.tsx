// A game as the team in one seat sees it: with its console and its time beside each move.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ofSeat } from "../../../base/lists.js";
import { showMs } from "../../../base/show.js";
import type { Move, OwnGame } from "../../../service/course/workbench/types.js";
import { type Position, ReplayViewer } from "../../replay/replay-viewer.js";
import { useApi } from "../api.js";
import { Awaited } from "../controls.js";
import { Profile } from "./profile.js";
import { Revealed } from "./revealed.js";

export function FetchedReplay({ path }: { path: string }): VNode {
  const { data: game, error } = useApi<OwnGame>(path, { once: true });
  return game ? <OwnReplay key={path} game={game} isRevealed /> : <Awaited error={error} />;
}

export function OwnReplay({
  game: { report, seat, moves },
  isRevealed,
}: {
  game: OwnGame;
  isRevealed: boolean;
}): VNode {
  const { seats, seed } = report.transcript;
  const { team, rank, points, fault, profile = [] } = ofSeat(seats, seat);
  return (
    <Revealed isWanted={isRevealed}>
      <p class="users-text" role="status">
        <strong>{`${team}, in seat ${seat}, ${fault ? "faulted" : `has rank ${rank} of ${seats.length}, with a result of ${points}`}.`}</strong>{" "}
        <span class="muted">{`Seed: ${seed}`}</span>
      </p>
      <ReplayViewer
        game={report}
        beside={moves && ((position) => <Moves moves={moves} seat={seat} position={position} />)}
      />
      {profile.length > 0 && (
        <details>
          <summary>Where its time went</summary>
          <Profile profile={profile} />
        </details>
      )}
    </Revealed>
  );
}

function Moves({ moves, seat, position }: { moves: Move[]; seat: number; position: Position }): VNode {
  const { answers = -1, faultOf, isOver, seek } = position;
  const current =
    isOver || faultOf === seat
      ? moves.length - 1
      : moves.findLastIndex(({ answerNumber = Infinity }) => answerNumber <= answers);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("tr.chosen");
    // Not scrollIntoView, which would move the page too.
    list.current?.scrollTo({ top: row ? row.offsetTop - list.current.clientHeight / 3 : 0 });
  }, [current]);
  const goTo = ({ answerNumber = Infinity }: Move): void =>
    seek((scene) => (scene.answers ?? -1) >= answerNumber || scene.faultOf === seat);

  return (
    <div class="scrolls moves" role="group" aria-label="Your moves" tabIndex={0} ref={list}>
      <table class="list wraps">
        <thead>
          <tr>
            {["Move", "Time", "Console", "Call"].map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map((move, index) => (
            <tr class={index === current ? "chosen" : undefined} aria-current={index === current}>
              <th scope="row">
                <button
                  class="link"
                  tabIndex={index === Math.max(0, current) ? 0 : -1}
                  onClick={() => goTo(move)}
                >
                  {move.question === undefined ? "End" : index + 1}
                </button>
              </th>
              <td>{showMs(move.usedMs)}</td>
              <td>
                <pre class="users-text">{move.console.join("\n")}</pre>
              </td>
              <td class="call users-text muted">
                {[move.question, move.answer].filter(Boolean).join(" → ")}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameReport } from "../../engine/transcript.js";
import { ReplayViewer } from "../replay/replay-viewer.js";
import { useApi } from "./api.js";
import { Awaited } from "./controls.js";

/** Some games of tournament `id`, with the first one open. */
export function GameButtons({ id, numbers }: { id: number; numbers: readonly number[] }): VNode | null {
  const [chosen, choose] = useState(0);
  const shown = numbers.includes(chosen) ? chosen : numbers[0];
  const { data: game, error } = useApi<GameReport>(
    shown === undefined ? undefined : `tournaments/${id}/games/${shown}`,
    { once: true },
  );
  if (shown === undefined) return null;
  return (
    <>
      <div class="row">
        {numbers.map((number) => (
          <button
            key={number}
            aria-pressed={number === shown}
            onClick={() => choose(number)}
          >{`Game ${number}`}</button>
        ))}
      </div>
      {game ? <ReplayViewer key={shown} game={game} /> : <Awaited error={error} />}
    </>
  );
}

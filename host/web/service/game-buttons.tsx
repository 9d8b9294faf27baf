import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameReport } from "../../engine/transcript.js";
import { ReplayViewer } from "../replay/replay-viewer.js";
import { useApi } from "./api.js";
import { Awaited } from "./controls.js";

/** Some games of tournament `id`, with the first one open. */
export function GameButtons({
  id,
  numbers,
  teams,
}: {
  id: number;
  numbers: readonly number[];
  /** Who sat in each. */ teams?: Record<number, string[]> | undefined;
}): VNode | null {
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
            class="users-text"
          >
            {`Game ${number}`}
            {teams?.[number] && <span class="muted">{` ${teams[number].join(", ")}`}</span>}
          </button>
        ))}
      </div>
      {game ? <ReplayViewer key={shown} game={game} /> : <Awaited error={error} />}
    </>
  );
}

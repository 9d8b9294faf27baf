import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { inTurn, ofSeat } from "../../../../base/lists.js";
import type { LiveTable, Sitter } from "cardroom/view";
import { figure } from "../captions.js";
import type { Position } from "../position.js";
import { Tiles } from "../tiles/tile.js";
import { ARROW_STEPS } from "./keys.js";

const TABS = ["Scores", "Discards", "Options"] as const;

interface TabsProps extends Pick<LiveTable, "seat" | "PlayerIcon"> {
  position: Position;
  sitters: readonly Sitter[];
  limit: number | undefined;
  options: VNode;
}

export function Tabs({
  position: { scores, deadTiles },
  seat,
  sitters,
  limit,
  options,
  PlayerIcon,
}: TabsProps): VNode {
  const [open, setOpen] = useState<(typeof TABS)[number]>("Scores");
  const id = useId();

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (!step || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = inTurn(TABS, TABS.indexOf(open) + step + TABS.length);
    setOpen(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <div class="mj-tabs">
      <div role="tablist" aria-label="About the game" onKeyDown={onKeyDown}>
        {TABS.map((tab) => (
          <button
            id={id + tab}
            role="tab"
            aria-selected={tab === open}
            aria-controls={id}
            tabIndex={tab === open ? 0 : -1}
            // A click leaves the arrow keys with the tiles.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setOpen(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + open} tabIndex={0}>
        {open === "Scores" && (
          <>
            <ul class="mj-scores">
              {sitters.map(({ name, icon }, index) => (
                <li>
                  <PlayerIcon icon={icon} />
                  <span class="users-text">{seat === index + 1 ? `${name} (you)` : name}</span>
                  <strong>{figure(ofSeat(scores, index + 1))}</strong>
                </li>
              ))}
            </ul>
            {limit !== undefined && <p class="muted">{`The limit is ${figure(limit)}.`}</p>}
          </>
        )}
        {open === "Discards" &&
          (deadTiles.length > 0 ? <Tiles tiles={deadTiles} /> : <p class="muted">No tile is dead yet.</p>)}
        {open === "Options" && options}
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inTurn, ofSeat } from "../../../../base/lists.js";
import type { Claim, Move } from "../../types.js";
import type { LiveTable } from "cardroom/view";
import { Board } from "../board/board.js";
import { Payout } from "../board/payout.js";
import type { Occupant } from "../board/plate.js";
import { ActionPane, ChowDialog } from "./action-pane.js";
import { type Action, answersTo, offerIn, promptFor } from "./actions.js";
import { useKeys } from "./keys.js";
import "./motion.css";
import { OwnTiles, ownTilesOf } from "./own-tiles.js";
import "./panes.css";
import "./table.css";
import "./small-board.css";
import { Tabs } from "./tabs.js";
import { logOf, positionOf } from "./told.js";

export function Table({
  seat,
  sitters,
  sittersAt,
  parameters,
  calls,
  question,
  answer,
  goOn,
  options,
  PlayerIcon,
  Dialog,
}: LiveTable): VNode {
  const [selectedId, setSelectedId] = useState<string>();
  const [chowsOpenFor, setChowsOpenFor] = useState<number>();
  const group = useRef<HTMLDivElement>(null);

  const position = positionOf(calls);
  const { result } = position;
  const namesAt = (call: number): string[] => sittersAt(call).map(({ name }) => name);
  const names = namesAt(calls.length - 1);
  const tiles = ownTilesOf(ofSeat(position.seats, seat), position.hand);
  const selected = tiles.find(({ id }) => id === selectedId);
  const answers = answersTo(question, seat, selected?.tile);
  const offer = offerIn(question);

  function send(value: Move | Claim): void {
    setSelectedId(undefined);
    setChowsOpenFor(undefined);
    answer(value);
  }

  function act(action: Action): void {
    const [first, second] = answers[action];
    if (second) setChowsOpenFor(question?.id);
    else if (first) send(first);
  }

  function moveSelection(step: 1 | -1): void {
    if (tiles.length === 0) return;
    const wanted = selected ? tiles.indexOf(selected) + step : Math.min(step, 0);
    const next = inTurn(tiles, wanted + tiles.length);
    setSelectedId(next.id);
    group.current?.querySelectorAll("button")[tiles.indexOf(next)]?.focus();
  }

  useKeys(moveSelection, act);

  // A tile that is discarded, or a button that is disabled, would take the focus with it.
  useEffect(() => {
    if (document.activeElement?.matches("body, :disabled")) group.current?.focus({ preventScroll: true });
  }, [question?.id, position.hand, tiles.length]);

  const occupants = sitters.map(({ name, icon, isAway, hasFaulted }): Occupant => ({
    name,
    icon: <PlayerIcon icon={icon} />,
    trouble: isAway ? "Away" : hasFaulted ? "Faulted" : undefined,
  }));
  const ownTiles = (
    <OwnTiles tiles={tiles} selected={selected} select={({ id }) => setSelectedId(id)} group={group} />
  );
  return (
    <div class="mj-table">
      <div class="mj-play">
        <Board position={position} occupants={occupants} viewer={seat} ownTiles={ownTiles} />
        <ActionPane prompt={promptFor(question, names)} answers={answers} act={act} />
      </div>
      <div class="mj-log" role="log" aria-label="Status" tabIndex={0}>
        {logOf(calls, namesAt, seat).map(({ number, text }) => (
          <p key={number} class="users-text">
            <span>{number}.</span> {text}
          </p>
        ))}
      </div>
      <Tabs
        PlayerIcon={PlayerIcon}
        position={position}
        seat={seat}
        sitters={sitters}
        limit={parameters.ScoreLimit}
        options={options}
      />
      {offer && chowsOpenFor === question?.id && (
        <ChowDialog
          Dialog={Dialog}
          claims={offer.claims}
          choose={send}
          cancel={() => setChowsOpenFor(undefined)}
        />
      )}
      {goOn && result && (
        <Dialog
          title={result.win ? `Mahjong for ${ofSeat(names, result.win.seat)}` : "The hand is drawn"}
          onCancel={goOn}
          buttons={
            <>
              {result.isLastHand && <span class="muted">That was the last hand.</span>}
              <button class="main" autofocus onClick={goOn}>
                Continue
              </button>
            </>
          }
        >
          <Payout result={result} names={names} east={position.east} />
        </Dialog>
      )}
    </div>
  );
}

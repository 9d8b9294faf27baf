import type { ReplayView, Scene } from "cardroom/view";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at, ofSeat } from "../../base/lists.js";
import { noteOnSubstitutes } from "../../engine/substitutes.js";
import type { GameReport } from "../../engine/transcript.js";
import { useGameView } from "../game-views.js";
import { WithFallback } from "../with-fallback.js";
import { FaultDetails } from "./fault-details.js";
import { recordView } from "./record-view.js";
import "./replay.css";

const PAGE = 10;

/** The game's own scenes, and one more for each seat that faulted on the last notifications. */
function scenesOf(view: ReplayView, game: GameReport): Scene[] {
  const scenes = view(game);
  const late = game.transcript.seats.filter(
    ({ seat, fault }) => fault && !scenes.some(({ faultOf }) => faultOf === seat),
  );
  const draw = (): VNode => at(scenes, scenes.length - 1).draw();
  return [
    ...scenes,
    ...late.map(({ seat, team }) => ({
      caption: `${team} faults, and will rank last.`,
      faultOf: seat,
      draw,
    })),
  ];
}

/** Where a replay stands, for what is drawn beside it. */
export interface Position {
  /** Undefined if the game's scenes do not count them. */
  answers: number | undefined;
  faultOf: number | undefined;
  isOver: boolean;
  /** Goes to the first scene that passes the test, or else to the last. */
  seek: (test: (scene: Scene) => boolean) => void;
}

interface Props {
  game: GameReport;
  beside?: ((position: Position) => VNode) | undefined;
}

/** Steps through one game. A game with a fault opens at the fault. */
export function ReplayViewer({ game, beside }: Props): VNode | null {
  const loaded = useGameView(game.view === undefined ? game.transcript.game : game.view, "replay");
  if (!loaded) return null;
  const own = loaded.view && <Stepper game={game} beside={beside} view={loaded.view} />;
  return (
    <WithFallback
      problem={loaded.problem}
      own={own}
      plain={<Stepper key="plain" game={game} beside={beside} view={recordView} />}
    />
  );
}

function Stepper({ game, view, beside }: Props & { view: ReplayView }): VNode {
  const scenes = useMemo(() => scenesOf(view, game), [view, game]);
  const [step, setStep] = useState(() =>
    Math.max(
      0,
      scenes.findIndex(({ faultOf }) => faultOf !== undefined),
    ),
  );
  const last = scenes.length - 1;
  const goTo = (target: number): void => setStep(Math.max(0, Math.min(last, target)));

  function onKeyDown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      PageUp: step - PAGE,
      PageDown: step + PAGE,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    // What scrolls needs these keys itself.
    if (event.target instanceof Element && event.target.closest("pre, .scrolls")) return;
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(target);
  }

  const scene = at(scenes, step);
  const fault = scene.faultOf === undefined ? undefined : ofSeat(game.transcript.seats, scene.faultOf).fault;
  const position: Position = {
    answers: scenes.slice(0, step + 1).findLast(({ answers }) => answers !== undefined)?.answers,
    faultOf: scene.faultOf,
    isOver: step === last,
    seek: (test) => goTo(scenes.findIndex((each, index) => index === last || test(each))),
  };
  const note = noteOnSubstitutes(game.transcript);
  const ranking = game.transcript.seats
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, team }) => `${rank}. ${team}`);
  return (
    <div class="stack replay" role="group" aria-label="Replay" tabIndex={0} onKeyDown={onKeyDown}>
      <div class="controls">
        <button aria-disabled={step === 0} onClick={() => goTo(step - 1)}>
          Back
        </button>
        <button aria-disabled={step === last} onClick={() => goTo(step + 1)}>
          Next
        </button>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="muted">{`${step} of ${last}`}</span>
      </div>
      <p class="caption users-text" role="status">
        {scene.caption} {step === last && <strong>{`The game is over: ${ranking.join(", ")}.`}</strong>}
      </p>
      {scene.draw()}
      {note && <p class="muted users-text">{note}</p>}
      {fault && <FaultDetails fault={fault} />}
      {beside?.(position)}
    </div>
  );
}

import type { LiveTable } from "cardroom/view";
import type { VNode } from "preact";
import { chowFrom, nameOf } from "../../tiles.js";
import type { Claim } from "../../types.js";
import { Tiles } from "../tiles/tile.js";
import { type Action, ACTIONS, type Answers } from "./actions.js";

interface ActionPaneProps {
  prompt: string | undefined;
  answers: Answers;
  act: (action: Action) => void;
}

export function ActionPane({ prompt, answers, act }: ActionPaneProps): VNode {
  return (
    <div class="mj-actions" role="group" aria-label="Actions">
      <p class="mj-prompt users-text" aria-live="polite">
        {prompt}
      </p>
      {ACTIONS.map(({ name, key }) => (
        <button
          class={name === "Pass" || name === "Pickup" ? "mj-declines" : undefined}
          aria-label={name}
          aria-keyshortcuts={key}
          disabled={answers[name].length === 0}
          onClick={() => act(name)}
        >
          {name}
          <kbd>{key}</kbd>
        </button>
      ))}
    </div>
  );
}

interface ChowDialogProps extends Pick<LiveTable, "Dialog"> {
  claims: readonly Claim[];
  choose: (claim: Claim) => void;
  cancel: () => void;
}

export function ChowDialog({ claims, choose, cancel, Dialog }: ChowDialogProps): VNode {
  const chows = claims.filter((claim) => claim.kind === "chow");
  return (
    <Dialog title="Which chow?" onCancel={cancel}>
      <div class="mj-chows">
        {chows.map((chow, index) => {
          const tiles = chowFrom(chow.lowest) ?? [];
          return (
            <button
              aria-label={tiles.map(nameOf).join(", ")}
              autofocus={index === 0}
              onClick={() => choose(chow)}
            >
              <Tiles tiles={tiles} />
            </button>
          );
        })}
      </div>
      <div class="row">
        <button onClick={cancel}>Cancel</button>
      </div>
    </Dialog>
  );
}

import { useLayoutEffect } from "preact/hooks";
import { type Action, ACTIONS } from "./actions.js";

export const ARROW_STEPS: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Controls to which Enter already means something. The selected tile is not among them. */
const USES_ENTER = 'a, input, summary, button:enabled:not(.mj-own [aria-pressed="true"])';
const USES_LETTERS = 'input:not([type="checkbox"]), select, textarea';

/** The shortcuts work wherever the focus is, unless a dialog or a control has a better right to the key. */
export function useKeys(moveSelection: (step: 1 | -1) => void, act: (action: Action) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isIn = (controls: string): boolean =>
        event.target instanceof Element && event.target.matches(controls);
      if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
      if (isIn(USES_LETTERS) || document.querySelector("dialog[open]")) return;

      const step = ARROW_STEPS[event.key];
      const action =
        event.key === "Enter" && !isIn(USES_ENTER)
          ? "Discard"
          : ACTIONS.find(({ key }) => key === event.key.toUpperCase())?.name;
      if (step ?? action) event.preventDefault();
      if (step) moveSelection(step);
      // A key that is held down must not answer the next question too.
      else if (action && !event.repeat) act(action);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
}

import { useEffect } from "preact/hooks";

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const USES_ARROWS = 'input:not([type="checkbox"]), select, textarea';

/** The arrows move among the buttons in `[data-arrow-keys]`, from wherever the focus has been left. */
export function useArrowKeys(): void {
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function onKeyDown(event: KeyboardEvent): void {
  const [step, target] = [STEPS[event.key], event.target as HTMLElement];
  if (!step || event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
  if (target.matches(USES_ARROWS) || document.querySelector("dialog[open]")) return;
  const buttons = [
    ...document.querySelectorAll<HTMLElement>("[data-arrow-keys] button:enabled:not([hidden])"),
  ];
  if (buttons.length === 0) return;
  event.preventDefault();
  const from = buttons.indexOf(target);
  buttons.at(from < 0 ? Math.min(step, 0) : (from + step) % buttons.length)?.focus();
}

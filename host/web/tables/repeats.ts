// One press does one thing. The screen changes under a held key or a double click, whose repeats would otherwise press
// whatever has come in its place: a card, Continue, or Leave.

/** What the first click of a double click was on, unless that click has already sent something. */
let clicked: Element | undefined;

/** The rest of this double click is ignored, even on the same control. */
export function spendClick(): void {
  clicked = undefined;
}

export function ignoreRepeats(): void {
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}

function onClick(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest("button, a, label, summary") ?? event.target;
  if (event.detail <= 1) clicked = control;
  else if (control !== clicked) ignore(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const presses = key === "Enter" || key === "Escape" || (key === " " && target instanceof HTMLButtonElement);
  if (repeat && presses) ignore(event);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

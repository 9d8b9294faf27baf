import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  /** What Escape does. */
  onCancel: () => void;
  /** They stay in view below the children, which scroll. */
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. A child with `autofocus` gets the focus. */
export function Dialog({ title, onCancel, buttons, children }: DialogProps): VNode {
  const [element, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    // Left to itself, the browser would close the element whatever `onCancel` decides.
    event.preventDefault();
    onCancel();
  }
  return (
    <dialog ref={element} class="panel" aria-labelledby={heading} onKeyDown={onKeyDown} onCancel={onCancel}>
      <div class="stack">
        <h2 id={heading} class="users-text">
          {title}
        </h2>
        {children}
      </div>
      {buttons && <div class="row buttons">{buttons}</div>}
    </dialog>
  );
}

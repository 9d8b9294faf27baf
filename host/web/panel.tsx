import type { ComponentChildren, VNode } from "preact";

export function Panel({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="stack panel" aria-label={title}>
      <div>
        <h2 class="users-text">{title}</h2>
        {note && <p class="muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}

import type { VNode } from "preact";

/** The title, with the name beside it where that differs. */
export function TeamName({ name, title = name }: { name: string; title: string | undefined }): VNode {
  return (
    <>
      <bdi>{title}</bdi>
      {title !== name && <span class="muted">{` (${name})`}</span>}
    </>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./prose.css";

/** Markdown as the server has rendered it, with any HTML in it turned into text. It opens at the heading `anchor`. */
export function Prose({ html, anchor }: { html: string; anchor?: string }): VNode {
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (anchor) text.current?.querySelector(`[data-anchor="${CSS.escape(anchor)}"]`)?.scrollIntoView();
  }, [anchor]);
  return <div class="prose" ref={text} dangerouslySetInnerHTML={{ __html: html }} />;
}

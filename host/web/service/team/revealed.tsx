import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** For what somebody has just asked for: it is scrolled to, unless it begins in the upper half of the screen. */
export function Revealed({ isWanted, children }: { isWanted: boolean; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (isWanted && (top < 0 || top > innerHeight / 2)) element.current?.scrollIntoView();
  }, [isWanted]);
  return (
    <div class="stack" ref={element}>
      {children}
    </div>
  );
}

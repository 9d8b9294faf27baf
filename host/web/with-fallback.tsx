import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { messageOf } from "../../sandbox/host-error.js";

interface Props {
  /** Why the game's own view could not be loaded, if it could not. */
  problem: unknown;
  own: VNode | undefined;
  plain: VNode;
}

/** A game's own view, or the default one where it has none, or where that fails. */
export function WithFallback({ problem, own, plain }: Props): VNode {
  const [thrown] = useErrorBoundary() as [unknown, unknown];
  const failure = problem ?? thrown;
  if (failure === undefined) return own ?? plain;
  return (
    <>
      <p
        class="muted users-text"
        role="alert"
      >{`The game's own view has failed, so this is the plain one. ${messageOf(failure)}`}</p>
      {plain}
    </>
  );
}

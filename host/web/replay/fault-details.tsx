import type { VNode } from "preact";
import type { Fault } from "../../engine/types.js";

export function FaultDetails({
  fault: { kind, message, call, file, line, frame, table },
}: {
  fault: Fault;
}): VNode {
  const place = [call && `in ${call}`, file && `at ${file}:${line ?? 1}`].filter(Boolean).join(", ");
  return (
    <div class="stack fault users-text">
      <p>
        <strong>{kind}</strong> {place}
      </p>
      <p>{message}</p>
      {table && <p class="muted">{table}</p>}
      {frame && <pre tabIndex={0}>{frame}</pre>}
    </div>
  );
}

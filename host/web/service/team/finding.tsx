import type { VNode } from "preact";
import type { Diagnostic } from "../../../../validator/types.js";
import { Place } from "../../place.js";

export function Finding({ severity, message, advice, file, line, frame }: Diagnostic): VNode {
  return (
    <div class={`stack fault users-text ${severity}`}>
      <p>
        <strong>{severity}</strong> {file && (line ? "at " : "in ")}
        {file && <Place file={file} line={line} />}
      </p>
      <p class="lines">{message}</p>
      {frame && <pre tabIndex={0}>{frame}</pre>}
      {advice && <p class="muted">{advice}</p>}
    </div>
  );
}

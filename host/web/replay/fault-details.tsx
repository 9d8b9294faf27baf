import type { VNode } from "preact";
import type { Fault } from "../../engine/types.js";
import { Place } from "../place.js";

export function FaultDetails({ fault }: { fault: Fault }): VNode {
  const {
    kind,
    message,
    routine,
    call = routine,
    file,
    line,
    frame,
    trace = [],
    expected,
    actual,
    table,
  } = fault;
  const facts = Object.entries({ Expected: expected, Got: actual }).filter(([, text]) => text);
  return (
    <div class="stack fault users-text">
      <p>
        <strong>{kind}</strong> {call && `in ${call}${file ? ", " : ""}`}
        {file && (
          <>
            at <Place file={file} line={line} />
          </>
        )}
      </p>
      <p>{message}</p>
      {facts.length > 0 && (
        <dl>
          {facts.map(([label, text]) => (
            <>
              <dt class="muted">{label}</dt>
              <dd>{text}</dd>
            </>
          ))}
        </dl>
      )}
      {table && <p class="muted">{table}</p>}
      {frame && <pre tabIndex={0}>{frame}</pre>}
      {trace.length > 1 && (
        <pre class="muted" tabIndex={0}>
          {trace.join("\n")}
        </pre>
      )}
    </div>
  );
}

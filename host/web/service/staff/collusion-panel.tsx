import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CollusionFlag, CollusionResult } from "../../../contest/collusion/types.js";
import { evidenceOf, headlineOf, NO_VERDICT, summaryOf } from "../../../contest/collusion/wording.js";
import { Panel } from "../../panel.js";
import { useApi } from "../api.js";
import { Awaited } from "../controls.js";
import { GameButtons } from "../game-buttons.js";

/** Of the finished tournament `id`. */
export function CollusionPanel({ id }: { id: number }): VNode {
  const { data: result, error } = useApi<CollusionResult>(`tournaments/${id}/collusion`, { once: true });
  return (
    <Panel
      title="Signs of collusion"
      note="Does any team do better, or worse, with another at the table than chance and style explain? Only staff see this."
    >
      {result ? (
        <>
          <p>{`${summaryOf(result)} ${result.flags.length > 0 ? NO_VERDICT : ""}`}</p>
          {result.flags.map((flag) => (
            <Flag key={`${flag.team} ${flag.other}`} id={id} flag={flag} />
          ))}
          {result.limits.length > 0 && <p class="muted">{result.limits.join(" ")}</p>}
        </>
      ) : (
        <Awaited error={error} />
      )}
    </Panel>
  );
}

function Flag({ id, flag }: { id: number; flag: CollusionFlag }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <h3 class="users-text">{headlineOf(flag)}</h3>
      <p class="users-text">{evidenceOf(flag)}</p>
      {flag.gamesToWatch.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Games to watch</summary>
          <div class="stack">{isOpen && <GameButtons id={id} numbers={flag.gamesToWatch} />}</div>
        </details>
      )}
    </div>
  );
}

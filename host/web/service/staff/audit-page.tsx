import type { VNode } from "preact";
import type { ToldEntry } from "../../../service/course/audit-sentences.js";
import { Panel } from "../../panel.js";
import { useApi } from "../api.js";
import { Grid, Time } from "../controls.js";
import { withLocalTimes } from "../times.js";

export function AuditPage({ before }: { before: number | undefined }): VNode {
  const { entries = [] } =
    useApi<{ entries: ToldEntry[] }>(before ? `audit?before=${before}` : "audit").data ?? {};
  const oldest = entries.at(-1)?.id ?? 1;
  return (
    <Panel title="Audit log" note="Each action that can change a grade. Nothing can be taken out of it here.">
      <Deeds label="Audit log" entries={entries} />
      {oldest > 1 && <a href={`#audit/${oldest}`}>Older entries</a>}
    </Panel>
  );
}

export function Deeds({ label, entries }: { label: string; entries: readonly ToldEntry[] }): VNode {
  return (
    <Grid wraps label={label} columns={["When", "What"]}>
      {entries.map(({ id, at, sentence }) => (
        <tr key={id}>
          <td>
            <Time of={at} />
          </td>
          <td class="prose users-text">{withLocalTimes(sentence)}</td>
        </tr>
      ))}
    </Grid>
  );
}

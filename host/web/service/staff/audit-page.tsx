import type { VNode } from "preact";
import type { AuditEntry } from "../../../service/course/store/records.js";
import { Panel } from "../../panel.js";
import { useApi } from "../api.js";
import { Grid, Time } from "../controls.js";

export function AuditPage({ before }: { before: number | undefined }): VNode {
  const { entries = [] } =
    useApi<{ entries: AuditEntry[] }>(before ? `audit?before=${before}` : "audit").data ?? {};
  const oldest = entries.at(-1)?.id ?? 1;
  return (
    <Panel title="Audit log" note="Each action that can change a grade. Nothing can be taken out of it here.">
      <Grid wraps label="Audit log" columns={["When", "Who", "What", "Detail"]}>
        {entries.map(({ id, at, actor, action, detail }) => (
          <tr key={id}>
            <td>
              <Time of={at} />
            </td>
            <td>{actor}</td>
            <td>{action}</td>
            <td class="prose users-text">{detail}</td>
          </tr>
        ))}
      </Grid>
      {oldest > 1 && <a href={`#audit/${oldest}`}>Older entries</a>}
    </Panel>
  );
}

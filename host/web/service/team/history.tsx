import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeamView, UploadSummary } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { send } from "../api.js";
import { Grid, Status, Time } from "../controls.js";
import { Form } from "../form.js";
import { Verdict } from "./verdict.js";

interface Props {
  team: TeamView;
  workbench: string;
  /** For a tournament that is over: the upload that stood for the team, in the place of the one that will. */
  past?: { uploadId: number | undefined };
  /** With the staff's tools. */
  isStaff: boolean;
}

/** A team's uploads, and the verdict on one of them. */
export function History({ team, workbench, past, isStaff }: Props): VNode | null {
  const { name, uploads } = team;
  const [chosen, choose] = useState<number>();
  const shown = chosen ?? past?.uploadId ?? uploads[0]?.id;
  if (shown === undefined) return null;
  return (
    <>
      <Verdict
        key={shown}
        id={shown}
        place={{ team: name, workbench }}
        isStaff={isStaff}
        isRevealed={chosen !== undefined}
        hasOutlook={!past}
      />
      <Panel title="History">
        <Grid
          wraps
          label="History"
          columns={["Upload", "Status", "Kind", "When", ...(isStaff ? ["Staff"] : [])]}
        >
          {uploads.map((upload) => (
            <tr key={upload.id} class={upload.id === shown ? "chosen" : undefined}>
              <td>
                <button class="link" onClick={() => choose(upload.id)}>{`Upload ${upload.id}`}</button>
              </td>
              <td>
                <Status upload={upload} />{" "}
                {(past ? upload.id === past.uploadId : upload.isEntered) && (
                  <span class="badge entered">{past ? "stood for the team" : "entered"}</span>
                )}
              </td>
              <td class="users-text students">
                {[upload.kind, upload.sentBy ?? upload.uploadedBy].filter(Boolean).join(", by ")}
              </td>
              <td>
                <Time of={upload.createdAt} />
              </td>
              {isStaff && <UploadTools upload={upload} team={team} />}
            </tr>
          ))}
        </Grid>
      </Panel>
    </>
  );
}

function UploadTools({
  upload: { id, isLate, isLateAccepted },
  team: { name, pinnedId, versions },
}: {
  upload: UploadSummary;
  team: TeamView;
}): VNode {
  const isPinned = id === pinnedId;
  return (
    <td>
      <div class="row">
        <Form
          label={isPinned ? "Unpin" : "Pin"}
          needs="assistant"
          onSubmit={() =>
            send("PUT", `teams/${name}/pin`, { id: isPinned ? null : id }, { version: versions.pin })
          }
        />
        {isLate && (
          <Form
            label={isLateAccepted ? "Do not accept" : "Accept"}
            needs="assistant"
            onSubmit={() => send("PUT", `submissions/${id}/late`, { accepted: !isLateAccepted })}
          />
        )}
      </div>
    </td>
  );
}

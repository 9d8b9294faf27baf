import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeamView, UploadSummary } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { download, send, useApi } from "../api.js";
import {
  Field,
  Form,
  fromLocalInput,
  linkFor,
  Problem,
  Status,
  Grid,
  textOf,
  Time,
  toLocalInput,
} from "../controls.js";
import { RegradeNote } from "./regrade-note.js";
import { UploadForm } from "./upload-form.js";
import { Verdict } from "./verdict.js";

/** Staff see a team's page as the team does, and can also change things on it. */
export function TeamPage({ name, isStaff }: { name: string; isStaff: boolean }): VNode | null {
  const { data: team, error } = useApi<TeamView>(`teams/${name}`);
  const [chosen, choose] = useState<number>();
  if (!team) return error ? <Problem>{error.message}</Problem> : null;
  const { uploads, enteredId, pinnedId } = team;
  const shown = chosen ?? uploads[0]?.id;
  const entered = uploads.find(({ id }) => id === enteredId);

  return (
    <>
      {team.regrades.map((regrade) => (
        <RegradeNote key={regrade.id} {...regrade} />
      ))}
      <div class="pair">
        <Panel
          title={team.title === team.name ? `Team ${team.name}` : team.title}
          note={`Its main module is ${team.name}.ts.`}
        >
          <p class="lead">
            {entered
              ? `Upload ${entered.id} is entered${pinnedId === null ? "" : ", pinned by the staff"}.`
              : "No upload is entered."}
          </p>
          {entered?.hasSoakFault && (
            <Problem>{`Extra games found a rare fault in upload ${entered.id}.`}</Problem>
          )}
          {Object.entries(team.deadlines).map(([kind, deadline]) => (
            <p>
              {`Deadline for ${kind} uploads: `}
              <strong>{deadline === null ? "none" : <Time of={deadline} />}</strong>
            </p>
          ))}
          <Form
            label="Download the starter"
            onSubmit={() => download(`teams/${name}/starter.zip`, `${name}.zip`)}
          />
        </Panel>
        <Panel title="Hand in">
          <UploadForm team={team.name} onUploaded={() => choose(undefined)} />
        </Panel>
      </div>
      {isStaff && <StaffTools team={team} />}
      {shown !== undefined && <Verdict key={shown} id={shown} isStaff={isStaff} />}
      {uploads.length > 0 && (
        <Panel title="History">
          <Grid label="History" columns={["Upload", "Status", "Kind", "When", ...(isStaff ? ["Staff"] : [])]}>
            {uploads.map((upload) => (
              <tr key={upload.id} class={upload.id === shown ? "chosen" : undefined}>
                <td>
                  <button class="link" onClick={() => choose(upload.id)}>{`Upload ${upload.id}`}</button>
                </td>
                <td>
                  <Status upload={upload} />{" "}
                  {upload.id === enteredId && <span class="badge entered">entered</span>}
                </td>
                <td>{upload.kind + (upload.uploadedBy === null ? "" : `, by ${upload.uploadedBy}`)}</td>
                <td>
                  <Time of={upload.createdAt} />
                </td>
                {isStaff && <UploadTools upload={upload} isPinned={upload.id === pinnedId} />}
              </tr>
            ))}
          </Grid>
        </Panel>
      )}
    </>
  );
}

function StaffTools({ team: { name, extension } }: { team: TeamView }): VNode {
  const extend = (fields: FormData): Promise<string> =>
    send("PUT", `teams/${name}/extension`, { until: fromLocalInput(textOf(fields, "until")) }).then(
      () => "Saved.",
    );
  const renew = async (): Promise<string> =>
    `The new link, which is shown only now: ${linkFor((await send<{ token: string }>("POST", `teams/${name}/token`)).token)}`;
  return (
    <Panel title="For the staff">
      <Form label="Save the extension" onSubmit={extend}>
        <Field label="Extension until">
          <input type="datetime-local" name="until" defaultValue={toLocalInput(extension)} />
        </Field>
      </Form>
      <Form
        label="Renew the team's link"
        question={`${name}'s present link will stop working.`}
        onSubmit={renew}
      />
    </Panel>
  );
}

function UploadTools({
  upload: { id, team, isLate, isLateAccepted },
  isPinned,
}: {
  upload: UploadSummary;
  isPinned: boolean;
}): VNode {
  return (
    <td>
      <div class="row">
        <Form
          label={isPinned ? "Unpin" : "Pin"}
          onSubmit={() => send("PUT", `teams/${team}/pin`, { id: isPinned ? null : id })}
        />
        {isLate && (
          <Form
            label={isLateAccepted ? "Do not accept" : "Accept"}
            onSubmit={() => send("PUT", `submissions/${id}/late`, { accepted: !isLateAccepted })}
          />
        )}
      </div>
    </td>
  );
}

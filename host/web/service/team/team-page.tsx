import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeamView, UploadSummary } from "../../../service/course/views.js";
import type { PracticeHistory } from "../../../service/course/verdicts/practice-views.js";
import { PracticeChart } from "../../charts/practice-chart.js";
import { Panel } from "../../panel.js";
import { download, send, useApi } from "../api.js";
import {
  Awaited,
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
import { ChangesPanel } from "./changes-panel.js";
import { OutlookNote } from "./outlook-note.js";
import { RegradeNote } from "./regrade-note.js";
import { UploadForm } from "./upload-form.js";
import { Verdict } from "./verdict.js";

/** Staff see a team's page as the team does, and can also change things on it. */
export function TeamPage({
  name,
  workbench,
  isStaff,
}: {
  name: string;
  workbench: string;
  isStaff: boolean;
}): VNode {
  const { data: team, error } = useApi<TeamView>(`teams/${name}`);
  const [chosen, choose] = useState<number>();
  if (!team) return <Awaited error={error} />;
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
          {team.outlook?.willPlay === false && <OutlookNote {...team.outlook} />}
          {entered?.hasSoakFault && (
            <Problem>{`Extra games found a rare fault in upload ${entered.id}.`}</Problem>
          )}
          {Object.entries(team.deadlines).map(([kind, deadline]) => (
            <p>
              {`Deadline for ${kind} uploads: `}
              <strong>{deadline === null ? "none" : <Time of={deadline} />}</strong>
            </p>
          ))}
          <div class="row">
            <a class="button main" href={workbench}>
              Open the workbench
            </a>
            <Form
              label="Download the starter"
              onSubmit={() =>
                download(
                  `teams/${name}/starter.zip?server=${encodeURIComponent(location.origin + location.pathname)}`,
                  `${name}.zip`,
                )
              }
            />
          </div>
        </Panel>
        <Panel
          title="Hand in"
          note="For files that you wrote elsewhere. The workbench has a button of its own."
        >
          <UploadForm team={team.name} onUploaded={() => choose(undefined)} />
        </Panel>
      </div>
      {isStaff && <StaffTools team={team} />}
      {shown !== undefined && (
        <Verdict
          key={shown}
          id={shown}
          place={{ team: name, workbench }}
          isStaff={isStaff}
          isRevealed={chosen !== undefined}
        />
      )}
      <Progress team={name} />
      {uploads.length > 0 && (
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
                  <Status upload={upload} /> {upload.isEntered && <span class="badge entered">entered</span>}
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
      {uploads.length > 0 && <ChangesPanel team={team} />}
    </>
  );
}

function Progress({ team }: { team: string }): VNode | null {
  const { data: history } = useApi<PracticeHistory>(`teams/${team}/practice`);
  if (!history?.uploads.length) return null;
  return (
    <Panel
      title="Practice scores"
      note="The share of house players that each upload beat, on the same deals, with its 95% interval."
    >
      <PracticeChart {...history} />
    </Panel>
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

import type { VNode } from "preact";
import type { TeamView } from "../../../service/course/views.js";
import type { PracticeHistory } from "../../../service/course/verdicts/practice-views.js";
import { PracticeChart } from "../../charts/practice-chart.js";
import { Panel } from "../../panel.js";
import { download, useApi } from "../api.js";
import { Awaited, Problem, Time } from "../controls.js";
import { Form, useRefusal } from "../form.js";
import { TeamTools } from "../staff/team-tools.js";
import { ChangesPanel } from "./changes-panel.js";
import { History } from "./history.js";
import { OutlookNote } from "./outlook-note.js";
import { RegradeNote } from "./regrade-note.js";
import { UploadForm } from "./upload-form.js";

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

  const mayWrite = useRefusal("assistant") === undefined;
  if (!team) return <Awaited error={error} />;
  const { uploads, enteredId, pinnedId } = team;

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
            {mayWrite && (
              <a class="button main" href={workbench}>
                Open the workbench
              </a>
            )}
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
          <UploadForm team={team.name} />
        </Panel>
      </div>
      {isStaff && <TeamTools team={team} />}
      <History team={team} workbench={workbench} isStaff={isStaff} key={uploads.length} />
      <Progress team={name} />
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeTeam } from "../../../contest/grading/roster-teams.js";
import type { ImportedRoster } from "../../../service/course/import-roster.js";
import type { Overview } from "../../../service/course/overview.js";
import { plural } from "../../../base/show.js";
import { Panel } from "../../panel.js";
import { TeamName } from "../../team-name.js";
import { download, saveAs, send, useApi } from "../api.js";
import { Field, Form, linkFor, Problem, Status, Grid } from "../controls.js";
import { Estimate, isReady } from "./estimate.js";

type Row = Overview["teams"][number];

export function TeamsPage(): VNode | null {
  const { data } = useApi<Overview>("overview");
  if (!data) return null;
  const { teams, warnings } = data;
  return (
    <>
      {warnings.map((warning) => (
        <Problem>{warning}</Problem>
      ))}
      {teams.length > 0 && (
        <Panel title="Teams">
          <p class="lead">{`${teams.filter(isReady).length} of ${plural(teams.length, "team")} have a qualified upload entered.`}</p>
          <Estimate overview={data} deals={data.defaultDeals} />
          <Grid label="Teams" columns={["Team", "Status", "Notes", "CPU a deal"]}>
            {teams
              .toSorted((a, b) => Number(isReady(a)) - Number(isReady(b)))
              .map((team) => (
                <TeamRow key={team.name} {...team} />
              ))}
          </Grid>
          <Form label="Download all sources" onSubmit={() => download("sources.zip", "sources.zip")} />
        </Panel>
      )}
      <Roster />
    </>
  );
}

function TeamRow({
  name,
  title,
  students,
  entered,
  latest,
  identicalTo,
  extension,
  isPinned,
  cpuMsPerDeal,
}: Row): VNode {
  const shown = entered ?? latest;
  const newer = latest?.id === shown?.id ? undefined : latest;
  const notes = [
    shown?.reason,
    newer && `Its newer upload ${newer.id} is not entered: it is ${newer.isLate ? "late" : newer.status}.`,
    newer?.problem,
    entered?.hasSoakFault && "Extra games found a rare fault.",
    identicalTo.length > 0 && `Identical to ${identicalTo.join(", ")}.`,
    isPinned && "Pinned.",
    extension !== null && "It has an extension.",
  ];
  return (
    <tr>
      <th scope="row">
        <div class="users-text lines">
          <a href={`#teams/${name}`}>
            <TeamName name={name} title={title} />
          </a>
        </div>
        <div class="muted users-text students">{students.join(", ")}</div>
      </th>
      <td>{shown ? <Status upload={shown} /> : <span class="badge">no upload</span>}</td>
      <td class="prose users-text">{notes.filter(Boolean).join(" ")}</td>
      <td>{cpuMsPerDeal === null ? "" : `${Math.round(cpuMsPerDeal)} ms`}</td>
    </tr>
  );
}

function Roster(): VNode {
  const [links, setLinks] = useState<{ team: string; title: string; link: string }[]>([]);

  async function importRoster(fields: FormData): Promise<string> {
    const body = new Blob([fields.get("roster") as File], { type: "text/csv" });
    const { teams, warnings } = await send<ImportedRoster>("POST", "roster", body);
    setLinks([
      ...links,
      ...teams.flatMap(({ team, title, token }) =>
        token === undefined ? [] : [{ team, title, link: linkFor(token) }],
      ),
    ]);
    return [`The course has ${plural(teams.length, "team")}.`, ...warnings].join("\n");
  }
  const asCsv = (): Blob =>
    new Blob([["team,link", ...links.map(({ team, link }) => `${team},${link}`), ""].join("\n")], {
      type: "text/csv",
    });

  return (
    <Panel
      title="Roster"
      note='A CSV file with a row for each student, and a column "team" or "group". It replaces the present roster.'
    >
      <Form label="Import" onSubmit={importRoster}>
        <Field label="Roster file">
          <input type="file" name="roster" required />
        </Field>
      </Form>
      {links.length > 0 && (
        <>
          <p>The new teams' links are shown only now. A lost one can be renewed on its team's page.</p>
          <pre tabIndex={0}>
            {links.map(({ team, title, link }) => `${describeTeam(team, title)}  ${link}`).join("\n")}
          </pre>
          <Form
            label="Download the links"
            onSubmit={() => Promise.resolve(saveAs(asCsv(), "links.csv"))}
            isMain
          />
        </>
      )}
    </Panel>
  );
}

import type { VNode } from "preact";
import type { ImportedRoster } from "../../../service/course/import-roster.js";
import type { LinkBatch, NewLink } from "../../../service/course/links.js";
import type { Overview } from "../../../service/course/overview.js";
import { plural } from "../../../base/show.js";
import { Panel } from "../../panel.js";
import { TeamName } from "../../team-name.js";
import { download, send, useApi } from "../api.js";
import { Problem, Status, Grid } from "../controls.js";
import { Field, Form, textOf } from "../form.js";
import { Estimate, isReady } from "./estimate.js";
import { showLinks } from "./new-links.js";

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
          <Grid
            wraps
            headed={["CPU a deal"]}
            label="Teams"
            columns={["Team", "Status", "Notes", "CPU a deal"]}
          >
            {teams
              .toSorted((a, b) => Number(isReady(a)) - Number(isReady(b)))
              .map((team) => (
                <TeamRow key={team.name} {...team} />
              ))}
          </Grid>
          <Form label="Download all sources" onSubmit={() => download("sources.zip", "sources.zip")} />
        </Panel>
      )}
      <div class="pair">
        <Roster />
        {teams.length > 0 && <Links />}
      </div>
    </>
  );
}

function TeamRow({
  name,
  title,
  students,
  entered,
  latest,
  whyNotLatest,
  identicalTo,
  extension,
  isPinned,
  cpuMsPerDeal,
}: Row): VNode {
  const shown = entered ?? latest;
  const newer = latest?.id === shown?.id ? undefined : latest;
  const notes = [
    shown?.reason,
    newer && `It has a newer upload, ${newer.id}. ${whyNotLatest ?? ""}`,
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
        <div class="muted users-text students">{students.join("; ")}</div>
      </th>
      <td>{shown ? <Status upload={shown} /> : <span class="badge">no upload</span>}</td>
      <td class="prose users-text">{notes.filter(Boolean).join(" ")}</td>
      <td>{cpuMsPerDeal === null ? "" : `${Math.round(cpuMsPerDeal)} ms`}</td>
    </tr>
  );
}

function Roster(): VNode {
  async function importRoster(fields: FormData): Promise<string> {
    const body = new Blob([fields.get("roster") as File], { type: "text/csv" });
    const { teams, warnings } = await send<ImportedRoster>("POST", "roster", body);
    showLinks(teams.flatMap(({ team, token }) => (token === undefined ? [] : { team, token })));
    return [`The course has ${plural(teams.length, "team")}.`, ...warnings].join("\n");
  }
  return (
    <Panel
      title="Roster"
      note='A CSV file with a row for each student, and a column "team" or "group". It replaces the present roster, once you have seen what would change.'
    >
      <Form label="Import" onSubmit={importRoster} needs="assistant">
        <Field label="Roster file">
          <input type="file" name="roster" required />
        </Field>
      </Form>
    </Panel>
  );
}

const BATCHES: Record<LinkBatch, string> = {
  "students-without": "Each student who has none",
  students: "Every student, anew",
  teams: "Every team, anew",
};

function Links(): VNode {
  const make = async (fields: FormData): Promise<void> =>
    showLinks((await send<{ links: NewLink[] }>("POST", "links", { for: textOf(fields, "for") })).links);
  return (
    <Panel
      title="Links"
      note="With a link of their own, a student's uploads say who sent them, and one who leaves can be shut out alone. The teams' links go on working."
    >
      <Form label="Make links" onSubmit={make} needs="assistant">
        <Field label="For whom">
          <select name="for">
            {Object.entries(BATCHES).map(([batch, label]) => (
              <option value={batch}>{label}</option>
            ))}
          </select>
        </Field>
      </Form>
    </Panel>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../base/show.js";
import type { CopyingReport } from "../../../contest/copying/report.js";
import type { EarlierWork } from "../../../service/course/store/earlier-works.js";
import { CopyingPanels } from "../../copying/copying-panels.js";
import { Panel } from "../../panel.js";
import { download, send, useApi } from "../api.js";
import { Awaited, Grid, Problem, Time } from "../controls.js";
import { Field, Form, textOf } from "../form.js";

const KINDS = { earlier: "An earlier year's work", base: "Base code" };

export function CopyingPage(): VNode {
  const { data, error } = useApi<{ files: EarlierWork[] }>("earlier-work");
  const [searches, setSearches] = useState(0);
  if (!data) return <Awaited error={error} />;
  return (
    <>
      <Search key={JSON.stringify([data.files, searches])} onAgain={() => setSearches(searches + 1)} />
      <EarlierWorkPanel files={data.files} />
    </>
  );
}

/** It stays as it is while somebody reads it, whatever the teams upload. */
function Search({ onAgain }: { onAgain: () => void }): VNode {
  const { data: report, error } = useApi<CopyingReport>("copying", { once: true });
  if (!report) {
    return (
      <Panel title="Shared code">
        <p role="status">Comparing the uploads. A large class takes about half a minute.</p>
        {error && <Problem>{error.message}</Problem>}
      </Panel>
    );
  }
  return (
    <CopyingPanels report={report}>
      <p class="muted">Each team's entered upload is compared, or else its newest.</p>
      <div class="row">
        <button onClick={onAgain}>Take in newer uploads</button>
        <Form label="Download as one page" onSubmit={() => download("copying.html", "copying.html")} />
      </div>
    </CopyingPanels>
  );
}

function EarlierWorkPanel({ files }: { files: EarlierWork[] }): VNode {
  async function add(fields: FormData, form: HTMLFormElement): Promise<string> {
    const [kind, file] = [textOf(fields, "kind"), fields.get("files") as File];
    const { submissions } = await send<{ submissions: number }>("POST", "earlier-work", fields);
    form.reset();
    return kind === "base"
      ? `The code in ${file.name} no longer counts.`
      : `Added ${plural(submissions, "submission")} from ${file.name}.`;
  }
  return (
    <Panel
      title="Base code and earlier years"
      note='Base code is what you gave out, and does not count. An earlier year is a zip of a class, such as "Download all sources" gives, and is compared too. No team can get either.'
    >
      {files.length > 0 && (
        <Grid label="Files" columns={["File", "Kind", "Added", "Action"]} wraps headed={["Added"]}>
          {files.map(({ id, name, kind, addedAt }) => (
            <tr key={id}>
              <th scope="row" class="users-text">
                {name}
              </th>
              <td>{KINDS[kind]}</td>
              <td>
                <Time of={addedAt} />
              </td>
              <td>
                <Form
                  label="Remove"
                  needs="assistant"
                  question={`${name} is removed, and the server keeps no copy of it.`}
                  onSubmit={() => send("DELETE", `earlier-work/${id}`)}
                />
              </td>
            </tr>
          ))}
        </Grid>
      )}
      <Form label="Add" needs="assistant" onSubmit={add}>
        <Field label="A zip, or one .ts file">
          <input type="file" name="files" accept=".zip,.ts" required />
        </Field>
        <Field label="It is">
          <select name="kind">
            {Object.entries(KINDS).map(([kind, label]) => (
              <option value={kind}>{label}</option>
            ))}
          </select>
        </Field>
      </Form>
    </Panel>
  );
}

import type { VNode } from "preact";
import type { Member, NewLink } from "../../../service/course/links.js";
import type { TeamView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { send, type Sending, useApi } from "../api.js";
import { Field, Form, textOf } from "../form.js";
import { fromLocalInput, toLocalInput } from "../times.js";
import { showLinks } from "./new-links.js";

/** What staff can do on a team's page. */
export function TeamTools({ team: { name, extension, versions } }: { team: TeamView }): VNode {
  const { students = [] } = useApi<{ students: Member[] }>(`teams/${name}/students`).data ?? {};
  const extend = (fields: FormData, _form: unknown, seen: Sending): Promise<string> =>
    send("PUT", `teams/${name}/extension`, { until: fromLocalInput(textOf(fields, "until")) }, seen).then(
      () => "Saved.",
    );
  const renew = async (path: string, body?: object): Promise<void> =>
    showLinks([await send<NewLink>("POST", `teams/${name}/${path}`, body)]);
  return (
    <Panel title="For the staff">
      <div class="row">
        <Form label="Save the extension" needs="assistant" version={versions.extension} onSubmit={extend}>
          <Field label="Extension until">
            <input type="datetime-local" name="until" defaultValue={toLocalInput(extension)} />
          </Field>
        </Form>
        <Form
          label="Renew the team's link"
          needs="assistant"
          question={`${name}'s present link will stop working.`}
          onSubmit={() => renew("token")}
        />
      </div>
      {students.map(({ student, label, hasLink }) => (
        <div key={student} class="row" role="group" aria-label={label}>
          <p class="grows users-text">{`${label} has ${hasLink ? "a" : "no"} link of their own.`}</p>
          <Form
            label={hasLink ? "Renew it" : "Make one"}
            needs="assistant"
            question={hasLink ? `The present link of ${label} will stop working.` : undefined}
            onSubmit={() => renew("students/token", { student })}
          />
          {hasLink && (
            <Form
              label="Shut out"
              needs="assistant"
              question={`The own links of ${label} will stop working, for the team and the league. If they have the team's link too, renew that.`}
              onSubmit={() => send("POST", `teams/${name}/students/shut-out`, { student })}
            />
          )}
        </div>
      ))}
    </Panel>
  );
}

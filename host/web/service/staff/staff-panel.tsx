import type { VNode } from "preact";
import { STAFF_ROLES, type StaffRole } from "../../../service/course/roles.js";
import type { StaffMember } from "../../../service/course/store/people.js";
import { Panel } from "../../panel.js";
import { send, useApi } from "../api.js";
import { Field, Form, Options, textOf } from "../form.js";
import { showLinks } from "./new-links.js";

export function StaffPanel({ me }: { me: string }): VNode {
  const { staff = [] } = useApi<{ staff: StaffMember[] }>("staff").data ?? {};
  return (
    <Panel
      title="Staff"
      note="An assistant does the daily work. Only an owner manages the staff, changes a curve, or publishes. A reader changes nothing."
    >
      {staff.map(({ name, role }) => {
        const path = `staff/${encodeURIComponent(name)}`;
        const setRole = (fields: FormData): Promise<void> =>
          send("PUT", path, { role: textOf(fields, "role") });
        return (
          <div key={`${name} ${role}`} class="row" role="group" aria-label={name}>
            <Form
              label="Set"
              needs="owner"
              onSubmit={setRole}
              question={
                name === me ? "You are changing your own role. Only an owner can change it back." : undefined
              }
            >
              <RoleField label={name === me ? `${name} (you)` : name} role={role} />
            </Form>
            <Form label="Renew the link" needs="owner" onSubmit={() => makeLink(`${path}/token`)} />
            {name !== me && (
              <Form
                label="Remove"
                needs="owner"
                question={`The link of ${name} will stop working.`}
                onSubmit={() => send("DELETE", path)}
              />
            )}
          </div>
        );
      })}
      <Form
        label="Make a link"
        needs="owner"
        onSubmit={(fields, form) =>
          makeLink("staff", { name: textOf(fields, "name"), role: textOf(fields, "role") }).then(() =>
            form.reset(),
          )
        }
      >
        <Field label="Name">
          <input name="name" required />
        </Field>
        <RoleField label="Role" role="assistant" />
      </Form>
    </Panel>
  );
}

async function makeLink(path: string, member?: object): Promise<void> {
  const { name, token } = await send<{ name: string; token: string }>("POST", path, member);
  showLinks([{ name, token }]);
}

function RoleField({ label, role }: { label: string; role: StaffRole }): VNode {
  return (
    <Field label={label}>
      <select name="role">
        <Options values={STAFF_ROLES} saved={role} />
      </select>
    </Field>
  );
}

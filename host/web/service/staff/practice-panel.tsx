import type { VNode } from "preact";
import type { PracticeTerms } from "../../../service/course/types.js";
import { Panel } from "../../panel.js";
import { send, type Sending } from "../api.js";
import { Field, Form, Options, textOf } from "../form.js";

const LADDERS: Record<PracticeTerms["ladder"], string> = {
  off: "Off",
  named: "On, with the teams' names",
  anonymous: "On, and each team sees only its own name",
};

export function PracticePanel({
  ladder,
  allowanceMinutes,
  version,
}: PracticeTerms & { version: string }): VNode {
  const save = (fields: FormData, _form: unknown, seen: Sending): Promise<string> =>
    send(
      "PUT",
      "practice",
      {
        ladder: textOf(fields, "ladder"),
        allowanceMinutes: Number(textOf(fields, "allowanceMinutes")),
      },
      seen,
    ).then(() => "Saved.");
  return (
    <Panel
      title="Practice"
      note="The allowance is the time on one core that a team's runs and comparisons may take in any hour. 0 switches them off."
    >
      <Form label="Save the practice terms" onSubmit={save} version={version} needs="assistant">
        <Field label="Ladder">
          <select name="ladder">
            <Options
              values={["off", "named", "anonymous"]}
              saved={ladder}
              labelOf={(mode) => LADDERS[mode]}
            />
          </select>
        </Field>
        <Field label="Allowance, in minutes">
          <input
            type="number"
            name="allowanceMinutes"
            min={0}
            max={600}
            step="any"
            defaultValue={String(allowanceMinutes)}
            required
          />
        </Field>
      </Form>
    </Panel>
  );
}

import type { VNode } from "preact";
import type { TeamView } from "../../../service/course/views.js";
import type { Revision } from "../../../service/course/workbench/draft.js";
import type { DraftView, Origin } from "../../../service/course/workbench/draft-actions.js";
import { ask } from "../api.js";
import { Field, Form, textOf } from "../form.js";
import { showTime } from "../times.js";
import type { DraftKeeper } from "./draft-keeper.js";
import { namesOf, newName } from "./module-names.js";

interface Props {
  team: TeamView;
  keeper: DraftKeeper;
  /** The one that is open, unless it is not the team's. */
  module: Revision | undefined;
  onOpen: (name: string) => void;
}

export function ModuleTools({ team, keeper, module, onOpen }: Props): VNode {
  async function name(fields: FormData, form: HTMLFormElement, old?: Revision): Promise<void> {
    const others = keeper.modules.filter((other) => other !== old);
    const chosen = newName(textOf(fields, "name"), others, team.name);
    const text = old?.text ?? (chosen.endsWith(".json") ? "{}\n" : "");
    keeper.write({ name: chosen, text }, old ? [old.revision] : []);
    onOpen(chosen);
    form.reset();
    await keeper.save();
  }
  async function remove({ name: removed, revision }: Revision): Promise<void> {
    keeper.write({ name: removed, text: null }, [revision]);
    await keeper.save();
  }
  return (
    <details>
      <summary>Add, rename or delete a module</summary>
      <div class="stack">
        <Form label="Add" onSubmit={(fields, form) => name(fields, form)}>
          <Field label="New module">
            <input name="name" placeholder={`${team.name}Search.ts`} required />
          </Field>
        </Form>
        {module && (
          <Form label="Rename" onSubmit={(fields, form) => name(fields, form, module)}>
            <Field label={`New name for ${module.name}`}>
              <input name="name" required />
            </Field>
          </Form>
        )}
        {module && namesOf(keeper.modules).length > 1 && (
          <Form
            label={`Delete ${module.name}`}
            question={`Delete ${module.name}? The draft is first set aside.`}
            onSubmit={() => keeper.save().then(() => remove(module))}
          />
        )}
      </div>
    </details>
  );
}

export function OpenAnother({ team: { name, uploads }, keeper }: Pick<Props, "team" | "keeper">): VNode {
  async function open(fields: FormData): Promise<void> {
    await keeper.save();
    keeper.receive(await ask<DraftView>("PUT", `teams/${name}/draft`, JSON.parse(textOf(fields, "origin"))));
  }
  const option = (origin: Origin, label: string): VNode => (
    <option value={JSON.stringify(origin)}>{label}</option>
  );
  return (
    <details>
      <summary>Open the starter, an upload or an earlier draft</summary>
      <Form
        label="Open"
        question="It becomes the draft, for your whole team. Any changes so far are set aside, as an earlier draft."
        onSubmit={open}
      >
        <Field label="What to open">
          <select name="origin">
            {uploads.map(({ id, status }) => option({ from: "upload", id }, `Upload ${id} (${status})`))}
            {option({ from: "starter" }, "The starter")}
            {keeper.saved?.earlier.map(({ id, setAsideAt, before }) =>
              option({ from: "earlier", id }, `The draft before ${before}, ${showTime(setAsideAt)}`),
            )}
          </select>
        </Field>
      </Form>
    </details>
  );
}

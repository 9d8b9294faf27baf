import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeamView } from "../../../service/course/views.js";
import type { Module } from "../../../service/course/workbench/draft.js";
import { Panel } from "../../panel.js";
import { get } from "../api.js";
import { Field, Form, textOf } from "../form.js";
import { Diff } from "../workbench/diff.js";
import { namesOf } from "../workbench/module-names.js";

const modulesAt = async (path: string): Promise<Module[]> => (await get<{ modules: Module[] }>(path)).modules;

export function ChangesPanel({ team: { name, uploads } }: { team: TeamView }): VNode {
  const [shown, show] = useState<{ title: string; before: Module[]; after: Module[] }>();
  const sources = new Map([
    ...uploads.map(({ id }) => [`submissions/${id}/modules`, `upload ${id}`] as const),
    [`teams/${name}/starter`, "the starter"],
    [`teams/${name}/draft`, "the draft"],
  ]);
  async function compare(fields: FormData): Promise<void> {
    const [from, to] = [textOf(fields, "From"), textOf(fields, "To")];
    const [before, after] = await Promise.all([modulesAt(from), modulesAt(to)]);
    show({ title: `From ${sources.get(from) ?? ""} to ${sources.get(to) ?? ""}`, before, after });
  }
  return (
    <Panel title="Changes">
      <Form key={uploads.length} label="Show the changes" onSubmit={compare}>
        {["From", "To"].map((side) => (
          <Field label={side}>
            <select name={side}>
              {[...sources].map(([path, label], index) => (
                <option value={path} selected={index === (side === "From" ? 1 : 0)}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </Form>
      {shown && <Changes {...shown} />}
    </Panel>
  );
}

function Changes({ title, before, after }: { title: string; before: Module[]; after: Module[] }): VNode {
  const changed = namesOf([...after, ...before]).flatMap((name) => {
    const [old, now] = [before, after].map((modules) => modules.find((module) => module.name === name)?.text);
    return old === now ? [] : { name, old, now };
  });
  return (
    <>
      <p role="status">{`${title}, ${changed.length === 0 ? "nothing changed" : "what was taken out is struck out, and what is new is blue"}.`}</p>
      {changed.map(({ name, old, now }) => (
        <section key={name} class="stack" aria-label={name}>
          <h3 class="users-text">
            {name + (old === undefined ? " is new" : now === undefined ? " is gone" : "")}
          </h3>
          <Diff before={old ?? ""} after={{ name, text: now ?? "" }} />
        </section>
      ))}
    </>
  );
}

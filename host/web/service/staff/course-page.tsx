import type { VNode } from "preact";
import type { Overview } from "../../../service/course/overview.js";
import type { CourseView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { send, useApi } from "../api.js";
import { Field, Form, fromLocalInput, linkFor, textOf, toLocalInput } from "../controls.js";
import { ClockPanel } from "./clock-panel.js";
import { PracticePanel } from "./practice-panel.js";

export function CoursePage({ course }: { course: CourseView }): VNode {
  return (
    <>
      <div class="pair">
        <Terms course={course} />
        <div class="stack">
          <Notices course={course} />
          <Staff me={course.name} />
        </div>
      </div>
      <PracticePanel {...course.practice} />
      <ClockPanel />
      <Settings />
    </>
  );
}

function Terms({ course: { title, deadlines, lastUploadCounts } }: { course: CourseView }): VNode {
  async function save(fields: FormData): Promise<string> {
    const [optional, final] = ["optional", "final"].map((kind) => fromLocalInput(textOf(fields, kind)));
    await send("PUT", "terms", {
      title: textOf(fields, "title"),
      deadlines: { optional, final },
      lastUploadCounts: fields.has("last"),
    });
    return "Saved.";
  }
  return (
    <Panel title="Terms" note="Times are in your own time zone. Each team sees them in its own.">
      <Form label="Save the terms" onSubmit={save}>
        <Field label="Title" isWhole>
          <input name="title" defaultValue={title} required />
        </Field>
        {Object.entries(deadlines).map(([kind, deadline]) => (
          <Field label={`Deadline for ${kind} uploads`} isWhole>
            <input type="datetime-local" name={kind} defaultValue={toLocalInput(deadline)} />
          </Field>
        ))}
        <label class="whole">
          <input type="checkbox" name="last" defaultChecked={lastUploadCounts} /> The last upload counts, even
          if it failed
        </label>
      </Form>
    </Panel>
  );
}

function Notices({ course }: { course: CourseView }): VNode {
  return (
    <Panel title="Notices">
      <Form
        label="Post"
        onSubmit={(fields, form) =>
          send("POST", "notices", { text: textOf(fields, "text") }).then(() => form.reset())
        }
      >
        <Field label="Notice for all teams" isWhole>
          <textarea name="text" rows={2} required />
        </Field>
      </Form>
      {course.notices.map(({ id, text }) => (
        <Form key={id} label="Take down" onSubmit={() => send("DELETE", `notices/${id}`)}>
          <p class="grows users-text">{text}</p>
        </Form>
      ))}
    </Panel>
  );
}

function Staff({ me }: { me: string }): VNode {
  const { data } = useApi<Overview>("overview");
  async function add(fields: FormData): Promise<string> {
    const { name, token } = await send<{ name: string; token: string }>("POST", "staff", {
      name: textOf(fields, "name"),
    });
    return `The link for ${name}, which is shown only now: ${linkFor(token)}`;
  }
  return (
    <Panel title="Staff" note="Each has a link of their own, so that the audit log can name them.">
      {data?.staff
        .filter((name) => name !== me)
        .map((name) => (
          <Form
            key={name}
            label="Remove"
            question={`Remove ${name}?`}
            onSubmit={() => send("DELETE", `staff/${encodeURIComponent(name)}`)}
          >
            <p class="grows users-text">{name}</p>
          </Form>
        ))}
      <Form label="Make a link" onSubmit={add}>
        <Field label="Name">
          <input name="name" required />
        </Field>
      </Form>
    </Panel>
  );
}

function Settings(): VNode | null {
  const { data } = useApi<{ text: string; settings: object }>("settings");
  if (!data) return null;
  const save = (fields: FormData): Promise<string> =>
    send("PUT", "settings", new Blob([textOf(fields, "text")], { type: "text/plain" })).then(() => "Saved.");
  return (
    <Panel
      title="Settings"
      note="A change to limits, tableSizes or rules qualifies the entered uploads again. Teams then need the new starter."
    >
      <Form label="Save the settings" onSubmit={save}>
        <Field label="Settings, as JSON" isWhole>
          <textarea name="text" class="code" rows={10} spellcheck={false} defaultValue={data.text} />
        </Field>
      </Form>
      <details>
        <summary>All settings now in force</summary>
        <pre tabIndex={0}>
          {Object.entries(data.settings)
            .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`)
            .join("\n")}
        </pre>
      </details>
    </Panel>
  );
}

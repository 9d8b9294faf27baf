import type { VNode } from "preact";
import type { CourseView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { send, type Sending, useApi } from "../api.js";
import { Field, Form, textOf } from "../form.js";
import { fromLocalInput, toLocalInput } from "../times.js";
import { ClockPanel } from "./clock-panel.js";
import { HousePanel } from "./house-panel.js";
import { PracticePanel } from "./practice-panel.js";
import { StaffPanel } from "./staff-panel.js";

export function CoursePage({ course }: { course: CourseView }): VNode {
  return (
    <>
      <div class="pair">
        <Terms course={course} />
        <Notices course={course} />
      </div>
      <div class="pair">
        <StaffPanel me={course.name} />
        <HousePanel />
      </div>
      <PracticePanel {...course.practice} version={course.versions.practice} />
      <ClockPanel />
      <Settings />
    </>
  );
}

function Terms({ course: { title, deadlines, lastUploadCounts, versions } }: { course: CourseView }): VNode {
  async function save(fields: FormData, _form: unknown, seen: Sending): Promise<string> {
    const [optional, final] = ["optional", "final"].map((kind) => fromLocalInput(textOf(fields, kind)));
    await send(
      "PUT",
      "terms",
      {
        title: textOf(fields, "title"),
        deadlines: { optional, final },
        lastUploadCounts: fields.has("last"),
      },
      seen,
    );
    return "Saved.";
  }
  return (
    <Panel title="Terms" note="Times are in your own time zone. Each team sees them in its own.">
      <Form label="Save the terms" onSubmit={save} version={versions.terms} needs="assistant">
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
        needs="assistant"
        onSubmit={(fields, form) =>
          send("POST", "notices", { text: textOf(fields, "text") }).then(() => form.reset())
        }
      >
        <Field label="Notice for all teams" isWhole>
          <textarea name="text" rows={2} required />
        </Field>
      </Form>
      {course.notices.map(({ id, text }) => (
        <Form
          key={id}
          label="Take down"
          needs="assistant"
          question="The notice is taken down for good."
          onSubmit={() => send("DELETE", `notices/${id}`)}
        >
          <p class="grows users-text">{text}</p>
        </Form>
      ))}
    </Panel>
  );
}

function Settings(): VNode | null {
  const { data } = useApi<{ text: string; settings: object; version: string }>("settings");
  if (!data) return null;
  const save = (fields: FormData, _form: unknown, seen: Sending): Promise<string> =>
    send("PUT", "settings", new Blob([textOf(fields, "text")], { type: "text/plain" }), seen).then(
      () => "Saved.",
    );
  return (
    <Panel
      title="Settings"
      note="A change to limits, tableSizes or rules qualifies the entered uploads again. Teams then need the new starter."
    >
      <Form label="Save the settings" onSubmit={save} version={data.version} needs="assistant">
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.js";
import { Field, Form, textOf } from "../controls.js";

export function UploadForm({ team, onUploaded }: { team: string; onUploaded: () => void }): VNode {
  const [chosen, choose] = useState<File[]>([]);

  async function upload(fields: FormData, form: HTMLFormElement): Promise<string> {
    if (chosen.length === 0) throw new Error("Choose your .ts and .json files, or one zip.");
    const body = new FormData();
    body.append("kind", textOf(fields, "kind"));
    for (const file of chosen) body.append("files", file);
    const { id } = await send<{ id: number }>("POST", `teams/${team}/submissions`, body);
    choose([]);
    form.reset();
    onUploaded();
    return `Upload ${id} is safe on the server.`;
  }

  // The file field covers the whole zone, so the browser itself handles dropping, clicking and the keyboard.
  return (
    <Form label="Upload" onSubmit={upload} isMain>
      <label class="whole drop users-text">
        {chosen.length === 0
          ? "Drop your .ts and .json files, or one zip here, or choose them"
          : chosen.map(({ name }) => name).join(", ")}
        <input
          type="file"
          multiple
          aria-label="Files"
          onChange={(event) => choose([...(event.currentTarget.files ?? [])])}
        />
      </label>
      <Field label="Kind">
        <select name="kind">
          <option value="final">Final</option>
          <option value="optional">Optional</option>
        </select>
      </Field>
    </Form>
  );
}

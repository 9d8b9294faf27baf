import { type FileWithPath, fromEvent } from "file-selector";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isClutter, isJsonName, moduleNameOf } from "../../../../validator/intake/names.js";
import { listed } from "../../../base/show.js";
import { send } from "../api.js";
import { Form, textOf } from "../form.js";
import { KindField } from "./kind-field.js";

const pathOf = ({ path }: FileWithPath): string => path.replace(/^\.?\//, "");

/** What was chosen by itself is sent, so that its verdict can say what is wrong with it. Of a folder, only the modules are. */
function isSent(file: FileWithPath): boolean {
  const steps = pathOf(file).split("/");
  return (
    steps.length === 1 ||
    (!steps.slice(1).some(isClutter) && (moduleNameOf(file.name) !== undefined || isJsonName(file.name)))
  );
}

export function UploadForm({ team }: { team: string }): VNode {
  const [chosen, choose] = useState<FileWithPath[]>();
  const [sentShare, setSentShare] = useState<number>();

  function take(event: Event): void {
    event.preventDefault();
    fromEvent(event).then(
      (files) => choose((files as FileWithPath[]).filter(isSent)),
      () => choose([]),
    );
  }

  async function upload(fields: FormData, form: HTMLFormElement): Promise<string> {
    if (!chosen?.length) throw new Error("Choose your .ts and .json files, their folder, or one zip.");
    const body = new FormData();
    body.append("kind", textOf(fields, "kind"));
    for (const file of chosen) body.append("files", file, pathOf(file));
    setSentShare(0);
    const { id } = await send<{ id: number }>("POST", `teams/${team}/submissions`, body, {
      onProgress: setSentShare,
    }).finally(() => setSentShare(undefined));
    choose(undefined);
    form.reset();

    return `Upload ${id} is safe on the server.`;
  }

  // The file field covers the whole zone, so the browser itself handles clicking and the keyboard.
  return (
    <Form label="Upload" onSubmit={upload} needs="assistant" isMain>
      <label class="whole drop users-text">
        {chosen
          ? listed(chosen.map(pathOf)) || "No .ts or .json file was found there."
          : "Drop your folder, its files or one zip here, or choose the files"}
        <input
          type="file"
          multiple
          aria-label="Files"
          onChange={take}
          onDragOver={(event) => event.preventDefault()}
          onDrop={take}
        />
      </label>
      {sentShare !== undefined && <progress aria-label="Sent" value={sentShare} />}
      <KindField />
    </Form>
  );
}

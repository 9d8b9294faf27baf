import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EditorKit, WithEditorKit } from "../../editor/types.js";
import { fetched } from "../../fetched.js";

const RETRY_AFTER_MS = 2000;

const kitIfLoaded = (): EditorKit | undefined => (globalThis as WithEditorKit).cardroomEditor;

let loading: Promise<unknown> | undefined;

function load(): Promise<unknown> {
  return fetched(Object.assign(document.createElement("script"), { src: "editor.js" })).catch(() =>
    new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS)).then(load),
  );
}

export function WithEditorKit({ children }: { children: (kit: EditorKit) => VNode }): VNode {
  const [kit, setKit] = useState(kitIfLoaded);
  useEffect(() => void (loading ??= load()).then(() => setKit(kitIfLoaded)), []);
  return kit ? children(kit) : <p class="muted">Fetching the editor…</p>;
}

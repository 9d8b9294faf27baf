import { mountDiff } from "./diff.js";
import { mountEditor } from "./editor.js";
import type { WithEditorKit } from "./types.js";

(globalThis as WithEditorKit).cardroomEditor = { mountEditor, mountDiff };

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Module } from "../../../service/course/workbench/draft.js";
import type { EditorKit } from "../../editor/types.js";
import { WithEditorKit } from "./editor-kit.js";

interface Props {
  before: string;
  after: Module;
}

export function Diff(props: Props): VNode {
  return <WithEditorKit>{(kit) => <Mounted kit={kit} {...props} />}</WithEditorKit>;
}

function Mounted({ kit, before, after: { name, text } }: Props & { kit: EditorKit }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const diff = parent.current && kit.mountDiff(parent.current, before, { name, text });
    return () => diff?.destroy();
  }, [kit, before, name, text]);
  return <div class="diff" ref={parent} />;
}

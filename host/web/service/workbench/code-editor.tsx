import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayerInterface } from "../../../../validator/game/types.js";
import type { Revision } from "../../../service/course/workbench/draft.js";
import type { Editor, EditorKit, Mark } from "../../editor/types.js";
import type { DraftKeeper } from "./draft-keeper.js";

/** Which module is open. Each new value with a `line` moves the cursor there. */
export interface Focus {
  name: string;
  line?: number;
}

interface Props {
  kit: EditorKit;
  game: PlayerInterface;
  keeper: DraftKeeper;
  module: Revision;
  isReadOnly: boolean;
  /** Undefined while the text is newer than they are. */
  marks: Mark[] | undefined;
  focus: Focus;
  onRun: () => void;
}

export function CodeEditor({ kit, game, keeper, module, isReadOnly, marks, focus, onRun }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  // An edit must name the revision that was on the screen, even if a teammate's has arrived and is not yet drawn.
  const onScreen = useRef(module);

  useLayoutEffect(() => {
    function onEdit(text: string): void {
      const { name, revision } = onScreen.current;
      onScreen.current = { name, text, revision: keeper.write({ name, text }, [revision]) };
    }
    editor.current = parent.current && kit.mountEditor(parent.current, { game, onEdit, onRun });
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    onScreen.current = module;
    editor.current?.show(module, isReadOnly);
  }, [module.name, module.revision]);
  useLayoutEffect(() => marks && editor.current?.mark(marks), [module.name, JSON.stringify(marks)]);
  useLayoutEffect(() => {
    if (focus.line === undefined) return;
    parent.current?.scrollIntoView({ block: "nearest" });
    editor.current?.goTo(focus.line);
  }, [focus]);

  return <div class="editor" ref={parent} />;
}

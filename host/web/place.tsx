import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";

/** Given where the code that is spoken of is in the editor. */
export const OpenInEditor = createContext<((file: string, line: number) => void) | undefined>(undefined);

/** A place in a player's source. */
export function Place({ file, line }: { file: string; line?: number | undefined }): VNode {
  const open = useContext(OpenInEditor);
  const text = line === undefined ? file : `${file}:${line}`;
  if (!open) return <>{text}</>;
  return (
    <button class="link" onClick={() => open(file, line ?? 1)}>
      {text}
    </button>
  );
}

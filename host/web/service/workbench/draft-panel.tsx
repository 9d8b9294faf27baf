import type { VNode } from "preact";
import type { Diagnostic } from "../../../../validator/types.js";
import { at } from "../../../base/lists.js";
import { plural } from "../../../base/show.js";
import type { Fault } from "../../../engine/types.js";
import { conflictsIn } from "../../../service/course/workbench/draft.js";
import type { Mark } from "../../editor/types.js";
import { Panel } from "../../panel.js";
import { FaultDetails } from "../../replay/fault-details.js";
import { Problem } from "../controls.js";
import { Finding } from "../team/finding.js";
import type { Bench } from "./bench.js";
import { CodeEditor, type Focus } from "./code-editor.js";
import { Conflict } from "./conflict.js";
import { WithEditorKit } from "./editor-kit.js";
import { isCurrent, useCheck } from "./experiments.js";
import { whatIsShown } from "./hand-in.js";
import { moduleAt, namesOf } from "./module-names.js";
import { ModuleTools, OpenAnother } from "./module-tools.js";

interface Props {
  bench: Bench;
  focus: Focus;
  onFocus: (focus: Focus) => void;
  /** Of the last run, while the draft is as it was then. */
  fault: Fault | undefined;
  onRun: () => void;
}

export function DraftPanel({ bench: { team, facts, keeper }, focus, onFocus, fault, onRun }: Props): VNode {
  const { modules } = keeper;
  const { check, problem } = useCheck(team.name, keeper);
  const diagnostics = check?.diagnostics ?? [];
  const isChecked = check !== undefined && isCurrent(check, keeper);
  const findings = [...diagnostics, ...(fault ? [{ ...fault, severity: "error" as const }] : [])];
  const marksIn = (name: string): Mark[] =>
    findings.filter(({ file }) => file && moduleAt(file, modules, team.name) === name);

  const declarations = { name: `${facts.parameterModule}.d.ts`, text: facts.declarations, revision: "" };
  const names = [...new Set([...namesOf(modules), declarations.name])];
  const open = names.includes(focus.name) ? focus.name : at(names, 0);
  const [own, other] = keeper.textsOf(open);
  const conflicts = conflictsIn(modules);
  const labelOf = (name: string): string | false =>
    conflicts.includes(name)
      ? "conflict"
      : marksIn(name).some(({ severity }) => severity === "error") && "error";

  return (
    <Panel title="Draft">
      <p class="showing" role="status">
        {whatIsShown(team, keeper)}
      </p>
      <div>
        <div class="modules" role="group" aria-label="Modules">
          {names.map((name) => (
            <button
              key={name}
              class="users-text"
              aria-pressed={name === open}
              onClick={() => onFocus({ name })}
            >
              {name} {labelOf(name) && <span class="badge failed">{labelOf(name)}</span>}
            </button>
          ))}
        </div>
        <WithEditorKit>
          {(kit) => (
            <CodeEditor
              {...{ kit, keeper, focus, onRun }}
              game={facts}
              module={own ?? declarations}
              isReadOnly={!own}
              marks={isChecked ? marksIn(open) : undefined}
            />
          )}
        </WithEditorKit>
        <p class="row muted">
          <span class="grows">
            {!own && "This module is the game's, and cannot be changed. "}
            {keeper.unsaved.length === 0 ? "Saved." : keeper.problem ? "Not saved." : "Saving…"}{" "}
            {isChecked ? tally(diagnostics) : conflicts.length > 0 ? "" : (problem ?? "Checking…")}
          </span>
          <span>Ctrl+Enter runs. Esc, then Tab, leaves the editor.</span>
        </p>
      </div>
      {keeper.problem && (
        <Problem>{`Your last changes are not saved, and this tab keeps them. ${keeper.problem}`}</Problem>
      )}
      {own && other && <Conflict keeper={keeper} own={own} other={other} />}
      {fault && <FaultDetails fault={{ ...fault, frame: undefined, trace: [], table: undefined }} />}
      {diagnostics.length > 0 && (
        <section class={isChecked ? "stack findings" : "stack findings outdated"} aria-label="Problems">
          {diagnostics.map((diagnostic) => (
            <Finding {...diagnostic} frame={undefined} />
          ))}
        </section>
      )}
      <ModuleTools team={team} keeper={keeper} module={own} onOpen={(name) => onFocus({ name, line: 1 })} />
      <OpenAnother team={team} keeper={keeper} />
    </Panel>
  );
}

function tally(diagnostics: readonly Diagnostic[]): string {
  const counts = ["error", "warning"].flatMap((kind) => {
    const { length } = diagnostics.filter(({ severity }) => severity === kind);
    return length > 0 ? plural(length, kind) : [];
  });
  return counts.length > 0 ? `It has ${counts.join(" and ")}.` : "It compiles.";
}

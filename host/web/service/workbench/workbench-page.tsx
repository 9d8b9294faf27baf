import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ofSeat } from "../../../base/lists.js";
import { showDuration } from "../../../base/show.js";
import type { TeamView } from "../../../service/course/views.js";
import type { WorkbenchFacts } from "../../../service/course/workbench/facts.js";
import type { OwnGame } from "../../../service/course/workbench/types.js";
import type { WorkbenchView } from "../../../service/course/workbench/workbench.js";
import { Panel } from "../../panel.js";
import { OpenInEditor } from "../../place.js";
import { useApi } from "../api.js";
import { Awaited } from "../controls.js";
import { OwnReplay } from "../team/own-replay.js";
import type { Bench } from "./bench.js";
import type { Focus } from "./code-editor.js";
import { ComparePanel } from "./compare-panel.js";
import { DraftPanel } from "./draft-panel.js";
import { ExperimentState } from "./experiment-state.js";
import { isCurrent, useExperiment } from "./experiments.js";
import { HandIn } from "./hand-in.js";
import { moduleAt } from "./module-names.js";
import { pressRun, RunForm } from "./run-form.js";
import { useDraft } from "./use-draft.js";
import "./workbench.css";

/** `teamPage` is the address of the team's verdicts. */
export function WorkbenchPage({ name, teamPage }: { name: string; teamPage: string }): VNode {
  const team = useApi<TeamView>(`teams/${name}`);
  const facts = useApi<WorkbenchFacts>("workbench", { once: true });
  const view = useApi<WorkbenchView>(`teams/${name}/workbench`);
  const { keeper, error } = useDraft(name, view.data?.draftVersion ?? 0);
  if (!team.data || !facts.data || !view.data || !keeper.saved)
    return <Awaited error={team.error ?? facts.error ?? view.error ?? error} />;
  return <Panels bench={{ ...view.data, team: team.data, facts: facts.data, keeper }} teamPage={teamPage} />;
}

function Panels({ bench, teamPage }: { bench: Bench; teamPage: string }): VNode {
  const { team, keeper, allowance, experiments } = bench;
  const [focus, setFocus] = useState<Focus>({ name: "" });
  const openAt = (file: string, line: number): void =>
    setFocus({ name: moduleAt(file, keeper.modules, team.name), line });

  // It opens on the team's last run. After that, a teammate's runs do not push this page's aside.
  const [runId, setRunId] = useState(experiments.find(({ request }) => request.kind !== "comparison")?.id);
  const run = useExperiment(team.name, runId);
  const replayPath = run.data?.replays
    ? `teams/${team.name}/experiments/${run.data.id}/replays/1`
    : undefined;
  const { data: game, error } = useApi<OwnGame>(replayPath, { once: true });
  const isRunCurrent = run.data && isCurrent(run.data, keeper);
  const fault = game && isRunCurrent ? ofSeat(game.report.transcript.seats, game.seat).fault : undefined;
  const mistake =
    fault ?? (isRunCurrent ? run.data?.diagnostics?.find(({ severity }) => severity === "error") : undefined);
  useEffect(() => {
    if (mistake?.file) openAt(mistake.file, mistake.line ?? 1);
  }, [runId, mistake?.file]);

  return (
    <OpenInEditor.Provider value={openAt}>
      <div class="workbench">
        <DraftPanel bench={bench} focus={focus} onFocus={setFocus} fault={fault} onRun={pressRun} />
        <div class="stack experiments">
          <Panel
            title="Run"
            note={`Runs and comparisons have had ${showDuration(allowance.usedMs)} of your team's ${showDuration(allowance.limitMs)} for this hour.`}
          >
            <RunForm bench={bench} onStarted={setRunId} />
            <ExperimentState bench={bench} experiment={run.data} error={run.error ?? error} />
            {game && <OwnReplay key={runId} game={game} isRevealed={!fault} />}
          </Panel>
          <ComparePanel bench={bench} />
        </div>
        <Panel
          title="Hand in"
          note="The draft becomes an upload, and is qualified. You can go on with it meanwhile."
        >
          <HandIn team={team} keeper={keeper} teamPage={teamPage} />
        </Panel>
      </div>
    </OpenInEditor.Provider>
  );
}

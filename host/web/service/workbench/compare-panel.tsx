import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listed, plural } from "../../../base/show.js";
import type { ComparisonView } from "../../../service/course/workbench/types.js";
import { ScoreTable } from "../../charts/score-table.js";
import { Panel } from "../../panel.js";
import { OpenInEditor } from "../../place.js";
import { Field, Form, textOf } from "../form.js";
import { FetchedReplay } from "../team/own-replay.js";
import type { Bench } from "./bench.js";
import { ExperimentState } from "./experiment-state.js";
import { startExperiment, useExperiment } from "./experiments.js";

/** A team has one comparison at a time, so all its members see the same. */
export function ComparePanel({ bench }: { bench: Bench }): VNode {
  const { team, keeper, experiments } = bench;
  const id = experiments.find(({ request }) => request.kind === "comparison")?.id;
  const { data: experiment, error } = useExperiment(team.name, id);
  const [chosen, choose] = useState<string>();

  async function compare(fields: FormData): Promise<void> {
    await keeper.save();
    await startExperiment(team.name, {
      kind: "comparison",
      uploadId: Number(textOf(fields, "upload")) || null,
    });
  }
  const playable = team.uploads.filter(({ status }) => status === "qualified" || status === "failed");
  return (
    <Panel
      title="Is it better?"
      note="One game is mostly luck. This plays both on the same deals, until it can tell."
    >
      <Form label="Compare" onSubmit={compare}>
        <Field label="Compare the draft with">
          <select
            name="upload"
            value={chosen ?? playable.find(({ isEntered }) => isEntered)?.id ?? ""}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {playable.map((upload) => (
              <option
                value={upload.id}
              >{`Upload ${upload.id}${upload.isEntered ? " (entered)" : ""}`}</option>
            ))}
            <option value="">The starter</option>
          </select>
        </Field>
      </Form>
      <ExperimentState bench={bench} experiment={experiment} error={error} />
      {experiment?.comparison && (
        <Comparison
          key={id}
          comparison={experiment.comparison}
          replays={`teams/${team.name}/experiments/${experiment.id}/replays`}
        />
      )}
    </Panel>
  );
}

function Comparison({ comparison, replays }: { comparison: ComparisonView; replays: string }): VNode {
  const { sentence, deals, against, players, highlights } = comparison;
  const [shown, show] = useState<{ number: number; isDraft: boolean }>();
  const replay = shown && <FetchedReplay path={`${replays}/${shown.number}`} />;
  return (
    <>
      <p class="lead" role="status">
        {sentence}
      </p>
      <ScoreTable
        heading="Player"
        rows={players.map((player, index) => ({ ...player, name: player.label, isOwn: index === 0 }))}
      />
      <p class="muted">
        {`Each played ${plural(deals, "deal")} against ${listed(against)}. `}
        {players.map(({ label, faults }) => (faults > 0 ? `Faults of ${label}: ${faults}. ` : ""))}
      </p>
      {highlights.length > 0 && <h3>Where they differed most</h3>}
      {highlights.map(({ title, replays: numbers }) => (
        <div class="row" role="group" aria-label={title}>
          <p class="grows">{title}</p>
          {numbers.map(
            (number, index) =>
              number !== null && (
                <button
                  aria-pressed={number === shown?.number}
                  onClick={() => show({ number, isDraft: index === 0 })}
                >
                  {`Watch ${players[index]?.label ?? ""}`}
                </button>
              ),
          )}
        </div>
      ))}
      {/* An upload's lines are not the draft's. */}
      {shown?.isDraft ? replay : <OpenInEditor.Provider value={undefined}>{replay}</OpenInEditor.Provider>}
    </>
  );
}

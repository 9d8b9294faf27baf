import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at, inTurn, times } from "../../../base/lists.js";
import type { WorkbenchFacts } from "../../../service/course/workbench/facts.js";
import type { ExperimentRequest } from "../../../service/course/workbench/types.js";
import { Field, Form, textOf } from "../form.js";
import type { Bench } from "./bench.js";
import { startExperiment } from "./experiments.js";

const FORM = "run";
const DRAFT = "the draft";

export const pressRun = (): void => document.forms.namedItem(FORM)?.requestSubmit();

/** It begins with the choices of the team's last run. */
export function RunForm({
  bench: { team, facts, keeper, experiments },
  onStarted,
}: {
  bench: Bench;
  onStarted: (id: number) => void;
}): VNode {
  const [last] = useState(
    experiments
      .map(({ request }) => request)
      .find((request) => request.kind === "game" || request.kind === "trial"),
  );
  const [scenarioName, setScenarioName] = useState(last?.kind === "trial" ? last.scenario : "");
  const [table, setTable] = useState(
    last?.kind === "game"
      ? last.opponents.toSpliced(last.seat - 1, 0, DRAFT)
      : resized([DRAFT], at(facts.tableSizes, 0), facts),
  );
  const scenario = facts.scenarios.find(({ name }) => name === scenarioName);

  async function run(fields: FormData): Promise<void> {
    const given = (name: string): string | undefined => textOf(fields, name).trim() || undefined;
    const request: ExperimentRequest = scenario
      ? { kind: "trial", scenario: scenario.name, trial: given("trial"), seed: given("seed") }
      : {
          kind: "game",
          opponents: table.filter((name) => name !== DRAFT),
          seat: table.indexOf(DRAFT) + 1,
          seed: given("seed"),
        };
    await keeper.save();
    onStarted(await startExperiment(team.name, request));
  }

  return (
    <Form name={FORM} label="Run" onSubmit={run} isMain>
      <Field label="Game">
        <select value={scenarioName} onChange={(event) => setScenarioName(event.currentTarget.value)}>
          <option value="">Against house players</option>
          <optgroup label="A scenario of qualification">
            {facts.scenarios.map(({ name }) => (
              <option>{name}</option>
            ))}
          </optgroup>
        </select>
      </Field>
      <Field label="Seed">
        <input
          key={!scenario}
          name="seed"
          size={12}
          maxLength={200}
          placeholder={scenario ? "the usual" : "a new one"}
          defaultValue={(last?.kind === "trial") === !!scenario ? last?.seed : ""}
        />
      </Field>
      {scenario ? (
        <>
          <Field label={`Trial, from 1 to ${scenario.games}`}>
            <input
              key={scenario.name}
              name="trial"
              size={8}
              defaultValue={(last?.kind === "trial" && last.scenario === scenario.name && last.trial) || "1"}
            />
          </Field>
          <p class="whole muted last">{scenario.summary}</p>
        </>
      ) : (
        <Seating facts={facts} table={table} onChange={setTable} />
      )}
    </Form>
  );
}

function Seating({
  facts,
  table,
  onChange,
}: {
  facts: WorkbenchFacts;
  table: string[];
  onChange: (table: string[]) => void;
}): VNode {
  const { min, max } = facts.seats;
  const own = table.indexOf(DRAFT);
  // Choosing the draft for a seat swaps it with whoever sat there.
  const seat = (index: number, name: string): string[] =>
    (name === DRAFT ? table.with(own, at(table, index)) : table).with(index, name);
  return (
    <details class="whole last">
      <summary>{`Seats: ${table.join(", ")}`}</summary>
      <div class="row">
        <Field label="Number of seats">
          <select
            value={table.length}
            onChange={(event) => onChange(resized(table, Number(event.currentTarget.value), facts))}
          >
            {times(max - min + 1, (index) => (
              <option>{min + index}</option>
            ))}
          </select>
        </Field>
        {table.map((sitter, index) => (
          <Field label={`Seat ${index + 1}`}>
            <select
              value={sitter}
              disabled={index === own}
              onChange={(event) => onChange(seat(index, event.currentTarget.value))}
            >
              {[DRAFT, ...facts.housePlayers].map((name) => (
                <option>{name}</option>
              ))}
            </select>
          </Field>
        ))}
      </div>
    </details>
  );
}

function resized(table: readonly string[], seats: number, { houseField }: WorkbenchFacts): string[] {
  const sitters = times(seats, (index) => table[index] ?? inTurn(houseField, index - 1));
  return sitters.includes(DRAFT) ? sitters : sitters.with(-1, DRAFT);
}

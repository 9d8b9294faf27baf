import type { VNode } from "preact";
import { plural, showDuration } from "../../../base/show.js";
import type { ExperimentView } from "../../../service/course/workbench/types.js";
import { send } from "../api.js";
import { Problem } from "../controls.js";
import { Form } from "../form.js";
import type { Bench } from "./bench.js";
import { isCurrent, isUnfinished } from "./experiments.js";

interface Props {
  bench: Bench;
  experiment: ExperimentView | undefined;
  error: Error | undefined;
}

/** All that there is to say of a run or a comparison, except its result. */
export function ExperimentState({ bench: { team, keeper }, experiment, error }: Props): VNode | null {
  if (error) return <Problem>{error.message}</Problem>;
  if (!experiment) return null;
  const { id, place, gamesPlayed, usedMs, limitMs, reason, status, diagnostics = [] } = experiment;
  if (isUnfinished(experiment))
    return (
      <Form label="Stop" onSubmit={() => send("POST", `teams/${team.name}/experiments/${id}/stop`)}>
        <p class="grows" role="status">
          {place !== undefined
            ? `Number ${place} in the queue.`
            : gamesPlayed === undefined
              ? "Playing…"
              : `${plural(gamesPlayed, "game")} played. It ends when the answer is clear, or after ${showDuration(limitMs)}.`}
        </p>
        {gamesPlayed !== undefined && (
          <progress class="last" aria-label="Progress" max={limitMs} value={usedMs} />
        )}
      </Form>
    );
  if (reason) return <Problem>{status === "failed" ? reason : `It did not finish. ${reason}`}</Problem>;
  const isOutdated = !isCurrent(experiment, keeper);
  if (diagnostics.some(({ severity }) => severity === "error"))
    return isOutdated ? null : (
      <Problem>The draft does not compile, so it did not play. Its errors are under the editor.</Problem>
    );
  return isOutdated ? <p class="notice">The draft has changed since this was played.</p> : null;
}

import type { VNode } from "preact";
import type { ExperimentRequest } from "../../../service/course/workbench/types.js";
import { Form } from "../form.js";
import { startExperiment } from "../workbench/experiments.js";

/** Whose page it is, and the address of its workbench. */
export interface TeamPlace {
  team: string;
  workbench: string;
}

/** Has the draft play a game that an upload played, and goes there. */
export function TryAgain({
  place: { team, workbench },
  request,
}: {
  place: TeamPlace;
  request: ExperimentRequest;
}): VNode {
  return (
    <Form
      label="Play it with the draft"
      onSubmit={() => startExperiment(team, request).then(() => location.assign(workbench))}
    />
  );
}

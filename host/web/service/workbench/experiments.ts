import { useEffect, useState } from "preact/hooks";
import { conflictsIn } from "../../../service/course/workbench/draft.js";
import type {
  ExperimentRequest,
  ExperimentSummary,
  ExperimentView,
} from "../../../service/course/workbench/types.js";
import { ask, type Fetched, send, useApi } from "../api.js";
import type { DraftKeeper } from "./draft-keeper.js";

const SOON_MS = 250;
const LATER_MS = 1000;
/** Up to this place in the queue, a result may come at any moment. */
const NEAR_THE_FRONT = 3;

export const isUnfinished = ({ status }: ExperimentSummary): boolean =>
  status === "queued" || status === "running";

export const startExperiment = async (team: string, request: ExperimentRequest): Promise<number> =>
  (await send<{ id: number }>("POST", `teams/${team}/experiments`, request)).id;

export function useExperiment(team: string, id: number | undefined): Fetched<ExperimentView> {
  return useApi<ExperimentView>(id === undefined ? undefined : `teams/${team}/experiments/${id}`, {
    againAfter(experiment) {
      if (!isUnfinished(experiment)) return undefined;
      return (experiment.place ?? 0) <= NEAR_THE_FRONT && experiment.request.kind !== "comparison"
        ? SOON_MS
        : LATER_MS;
    },
  });
}

/** Whether it used the text that the page has now. */
export function isCurrent({ revisions }: ExperimentView, { modules }: DraftKeeper): boolean {
  return modules.length === revisions.length && modules.every(({ revision }) => revisions.includes(revision));
}

/** Has each saved version checked. The last finished check stays until there is a newer. */
export function useCheck(
  team: string,
  { saved }: DraftKeeper,
): { check?: ExperimentView | undefined; problem?: string | undefined } {
  const [asked, setAsked] = useState<{ id?: number; problem?: string }>({});
  const [check, setCheck] = useState<ExperimentView>();
  const { data, error } = useExperiment(team, asked.id);
  useEffect(() => {
    if (!saved || conflictsIn(saved.modules).length > 0) return;
    ask<{ id: number }>("POST", `teams/${team}/experiments`, { kind: "check" }).then(
      setAsked,
      (refusal: unknown) => setAsked({ problem: (refusal as Error).message }),
    );
  }, [team, saved]);
  useEffect(() => {
    if (data?.status === "done") setCheck(data);
  }, [data]);
  return { check, problem: asked.problem ?? error?.message ?? data?.reason };
}

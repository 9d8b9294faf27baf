import { useEffect, useState } from "preact/hooks";
import type { Edit } from "../../../service/course/workbench/draft.js";
import type { DraftView } from "../../../service/course/workbench/draft-actions.js";
import { type ApiError, ask, mayPass, useApi } from "../api.js";
import { DraftKeeper } from "./draft-keeper.js";

/** They outlive the workbench's tab, and go on saving. */
const keepers = new Map<string, DraftKeeper>();

function keeperOf(team: string): DraftKeeper {
  const known = keepers.get(team);
  if (known) return known;
  // Two courses may share a host, under different paths.
  const key = `unsaved ${location.pathname} ${team}`;
  const save = (edits: Edit[]): Promise<DraftView> => ask("POST", `teams/${team}/draft/edits`, { edits });
  const keeper = new DraftKeeper(
    { save, mayPass },
    JSON.parse(sessionStorage.getItem(key) ?? "[]") as Edit[],
  );
  keepers.set(team, keeper);
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(keeper.unsaved)));
  addEventListener("beforeunload", (event) => keeper.unsaved.length > 0 && event.preventDefault());
  return keeper;
}

/** `version` is the newest that the server is known to have. */
export function useDraft(
  team: string,
  version: number,
): { keeper: DraftKeeper; error?: ApiError | undefined } {
  const keeper = keeperOf(team);
  const [, redraw] = useState({});
  useEffect(() => {
    const leaving = new AbortController();
    keeper.addEventListener("change", () => redraw({}), leaving);
    redraw({});
    return () => leaving.abort();
  }, [keeper]);

  const isBehind = version > (keeper.saved?.version ?? -1);
  const { data, error } = useApi<DraftView>(isBehind ? `teams/${team}/draft` : undefined);
  useEffect(() => data && keeper.receive(data), [keeper, data]);
  return { keeper, error };
}

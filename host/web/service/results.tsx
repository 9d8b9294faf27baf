import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../contest/report/report.js";
import { Panel } from "../panel.js";
import { ReportPanels } from "../report/report-panels.js";
import { get, useApi } from "./api.js";
import { Awaited } from "./controls.js";
import { Field, Form, textOf } from "./form.js";
import { GameButtons } from "./game-buttons.js";
import { OwnResult } from "./team/own-result.js";

/** A finished tournament. The server has left out what this reader may not see. */
export function Results({ id, team }: { id: number; team?: string }): VNode {
  const { data: report, error } = useApi<Report>(`tournaments/${id}/report`, { once: true });
  if (!report) return <Awaited error={error} />;
  const { result } = report;
  const played = team === undefined || result.standings.some((row) => row.team === team);
  return (
    <>
      {team !== undefined && <OwnResult id={id} team={team} result={result} />}
      <ReportPanels report={report} own={team} />
      {played && (
        <GamePicker id={id} deals={result.deals} title={team === undefined ? "Any game" : "Your games"} />
      )}
    </>
  );
}

/** Staff can ask for the games of one `team`. A team gets only its own. */
export function GamePicker({
  id,
  deals,
  title,
  team,
}: {
  id: number;
  deals: number;
  title: string;
  team?: string;
}): VNode {
  const [found, setFound] = useState<{ games: number[]; teams?: Record<number, string[]> }>({ games: [] });
  async function list(fields: FormData): Promise<void> {
    const query = new URLSearchParams({ deal: textOf(fields, "deal"), ...(team !== undefined && { team }) });
    setFound(await get(`tournaments/${id}/games?${query.toString()}`));
  }
  return (
    <Panel title={title}>
      <Form label="Show its games" onSubmit={list}>
        <Field label={`Deal, from 1 to ${deals}`}>
          <input type="number" name="deal" min={1} max={deals} defaultValue="1" required />
        </Field>
      </Form>
      <GameButtons id={id} numbers={found.games} teams={found.teams} />
    </Panel>
  );
}

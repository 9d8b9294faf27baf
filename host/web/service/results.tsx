import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameReport } from "../../engine/transcript.js";
import type { Report } from "../../contest/report/report.js";
import type { TeamView } from "../../service/course/views.js";
import { Panel } from "../panel.js";
import { ReplayViewer } from "../replay/replay-viewer.js";
import { ReportPanels } from "../report/report-panels.js";
import { get, useApi } from "./api.js";
import { Field, Form, Problem, textOf } from "./controls.js";
import { RegradeNote } from "./team/regrade-note.js";

/** A finished tournament. The server has left out what this reader may not see. */
export function Results({ id, team }: { id: number; team?: string }): VNode {
  const { data: report, error } = useApi<Report>(`tournaments/${id}/report`, { once: true });
  if (!report) return error ? <Problem>{error.message}</Problem> : <p class="muted">Drawing the charts…</p>;
  const played = team === undefined || report.result.standings.some((row) => row.team === team);
  const hasFault = report.result.excluded.some((row) => row.team === team && row.fault);
  return (
    <>
      {team !== undefined && <OwnRegrade id={id} team={team} />}
      {hasFault && <Exclusion path={`tournaments/${id}/exclusions/${team ?? ""}`} />}
      <ReportPanels report={report} />
      {played && (
        <GamePicker
          id={id}
          deals={report.result.deals}
          title={team === undefined ? "Any game" : "Your games"}
        />
      )}
    </>
  );
}

function OwnRegrade({ id, team }: { id: number; team: string }): VNode | null {
  const regrade = useApi<TeamView>(`teams/${team}`).data?.regrades.find(
    ({ tournament }) => tournament?.id === id,
  );
  return regrade ? <RegradeNote {...regrade} /> : null;
}

function Exclusion({ path }: { path: string }): VNode {
  const { data: game } = useApi<GameReport>(path, { once: true });
  return <Panel title="The game that put you out">{game && <ReplayViewer game={game} />}</Panel>;
}

function GamePicker({ id, deals, title }: { id: number; deals: number; title: string }): VNode {
  const [numbers, setNumbers] = useState<number[]>([]);
  const [shown, show] = useState<{ number: number; game: GameReport }>();
  const open = async (number: number): Promise<void> =>
    show({ number, game: await get(`tournaments/${id}/games/${number}`) });

  async function list(fields: FormData): Promise<void> {
    const { games } = await get<{ games: number[] }>(
      `tournaments/${id}/games?deal=${textOf(fields, "deal")}`,
    );
    setNumbers(games);
    if (games[0] !== undefined) await open(games[0]);
  }
  return (
    <Panel title={title}>
      <Form label="Show its games" onSubmit={list}>
        <Field label={`Deal, from 1 to ${deals}`}>
          <input type="number" name="deal" min={1} max={deals} defaultValue="1" required />
        </Field>
      </Form>
      <div class="row">
        {numbers.map((number) => (
          <Form
            key={number}
            label={`Game ${number}`}
            isMain={number === shown?.number}
            onSubmit={() => open(number)}
          />
        ))}
      </div>
      {shown && <ReplayViewer key={shown.number} game={shown.game} />}
    </Panel>
  );
}

import type { VNode } from "preact";
import { showGrade } from "../../../base/decimal.js";
import type { AppealView } from "../../../service/course/tournaments/appeal.js";
import type { TeamView, TournamentView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { useApi } from "../api.js";
import { Awaited } from "../controls.js";
import { GamePicker } from "../results.js";
import { History } from "../team/history.js";
import { OwnResult } from "../team/own-result.js";
import { showTime } from "../times.js";
import { nameOf } from "../tournament-name.js";
import { Deeds } from "./audit-page.js";

/** All that bears on one team's grade in one tournament. */
export function AppealPage({ id, name }: { id: number; name: string }): VNode {
  const appeal = useApi<AppealView>(`tournaments/${id}/appeals/${name}`);
  const { data: tournament } = useApi<TournamentView>(`tournaments/${id}`);
  const { data: team } = useApi<TeamView>(`teams/${name}`);
  if (!appeal.data || !tournament?.result || !team) return <Awaited error={appeal.error} />;
  const { startedAt, grades, actions } = appeal.data;
  const { result, entries } = tournament;
  const played = team.uploads.find((upload) => entries?.some(({ uploadId }) => uploadId === upload.id));
  const { optional, final } = team.deadlines;
  const sender = played?.sentBy ?? played?.uploadedBy;
  return (
    <>
      <Panel title={`${team.title} in ${nameOf(tournament)}`}>
        <p class="users-text">
          {`The tournament began on ${showTime(startedAt)}. `}
          {played
            ? `Upload ${played.id} stood for the team. It was handed in as ${played.kind} on ${showTime(played.createdAt)}, ${sender ? `by ${sender}` : "with the team's link"}. `
            : "No upload stood for the team. "}
          {`Its deadline for final uploads is ${final === null ? "not set" : showTime(final)}${optional === null ? "" : `, and for optional ones ${showTime(optional)}`}.`}
        </p>
        <p>
          <a href={`#teams/${team.name}`}>The team's page</a> ·{" "}
          <a href={`#tournaments/${id}`}>The tournament's page, to regrade or override</a>
        </p>
      </Panel>
      <Panel title="The grade's arithmetic">
        {grades.length === 0 && <p>This tournament gives its students no grade. Its page says why.</p>}
        {grades.map(({ students, grade, steps }) => (
          <section class="stack users-text">
            <h3>{`${students.join("; ")}: ${grade === undefined ? "no grade" : showGrade(grade)}`}</h3>
            <ol>
              {steps.map((step) => (
                <li>{step}</li>
              ))}
            </ol>
          </section>
        ))}
      </Panel>
      <OwnResult id={id} team={team.name} result={result} isStaff />
      <History
        team={team}
        workbench={`#teams/${team.name}/workbench`}
        past={{ uploadId: played?.id }}
        isStaff={false}
      />
      {result.standings.some((row) => row.team === team.name) && (
        <GamePicker id={id} deals={result.deals} title="Its games" team={team.name} />
      )}
      <Panel
        title="What the staff did"
        note="From the audit log: what may bear on this grade, the oldest first."
      >
        <Deeds label="What the staff did" entries={actions} />
      </Panel>
    </>
  );
}

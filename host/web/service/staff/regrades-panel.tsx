import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { decimal, showGrade, showScore } from "../../../base/decimal.js";
import { plural } from "../../../base/show.js";
import { describeTeam } from "../../../contest/grading/roster-teams.js";
import type { GameReport } from "../../../engine/transcript.js";
import type { Overview } from "../../../service/course/overview.js";
import type { GradeRange, RegradeView } from "../../../service/course/tournaments/regrade-views.js";
import type { TeamView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { ReplayViewer } from "../../replay/replay-viewer.js";
import { get, send, useApi } from "../api.js";
import { Grid, Problem } from "../controls.js";
import { Field, Form, textOf } from "../form.js";

/** `id` is the tournament's. */
export function RegradesPanel({ id }: { id: number }): VNode {
  const { data, error } = useApi<{ regrades: RegradeView[] }>(`tournaments/${id}/regrades`);
  const teams = useApi<Overview>("overview", { once: true }).data?.teams ?? [];
  const [team, chooseTeam] = useState("");
  const start = (fields: FormData): Promise<void> =>
    send("POST", `tournaments/${id}/regrades`, { uploadId: Number(textOf(fields, "upload")) });
  return (
    <Panel
      title="Regrades"
      note="A regrade scores one upload against the other teams of this tournament, on new deals. It changes nobody else's grade, and none at all until you apply it."
    >
      <Form needs="assistant" label="Regrade" onSubmit={start}>
        <Field label="Team to regrade">
          <select value={team} required onChange={(event) => chooseTeam(event.currentTarget.value)}>
            <option value="">choose one</option>
            {teams.map(({ name, title }) => (
              <option key={name} value={name}>
                {describeTeam(name, title)}
              </option>
            ))}
          </select>
        </Field>
        {team !== "" && <UploadChoice key={team} team={team} />}
      </Form>
      {error && <Problem>{error.message}</Problem>}
      {data?.regrades.map((regrade) => (
        <Regrade key={regrade.id} {...regrade} />
      ))}
    </Panel>
  );
}

function UploadChoice({ team }: { team: string }): VNode {
  const { data } = useApi<TeamView>(`teams/${team}`);
  const uploads = data?.uploads.filter(({ status }) => status !== "rejected") ?? [];
  return (
    <Field label="Its upload">
      <select name="upload" required>
        {data && uploads.length === 0 && <option value="">it has none that compiles</option>}
        {uploads.map(({ id, status, isLate }) => (
          <option key={id} value={id}>{`Upload ${id}, ${status}${isLate ? ", late" : ""}`}</option>
        ))}
      </select>
    </Field>
  );
}

function Regrade(regrade: RegradeView): VNode {
  const {
    id,
    number,
    team,
    uploadId,
    status,
    progress,
    problem,
    failure,
    before,
    after,
    students,
    reason,
    undoneFor,
  } = regrade;
  const title = `Regrade ${id}: upload ${uploadId} of ${team}`;
  const withReason = (action: string) => (fields: FormData) =>
    send("POST", `regrades/${id}/${action}`, { reason: textOf(fields, "reason") });
  return (
    <section class="stack regrade" aria-label={title}>
      <h3>
        {title} <span class={`badge ${status}`}>{regrade.isSuperseded ? "superseded" : status}</span>
      </h3>
      {status === "running" && (
        <p role="status">
          {progress
            ? `It is ${progress.stage}: ${progress.done.toLocaleString("en-US")} of ${plural(progress.total, "game")}.`
            : "It is waiting for its turn."}
        </p>
      )}
      {progress && <progress aria-label="Progress" max={progress.total} value={progress.done} />}
      {problem && <Problem>{problem}</Problem>}
      {failure && <Failure id={id} {...failure} />}
      {after && (
        <Grid
          wraps
          headed={["Grade", "95% interval", "Score"]}
          label={`Grades of ${team}`}
          columns={["", "Grade", "95% interval", "Score"]}
        >
          <GradeRow label="Old" {...before} />
          <GradeRow label="New" {...after} />
        </Grid>
      )}
      {number !== undefined && number !== id && (
        <p class="muted">{`In the run folder, and for verify and replay, it has the number ${number}.`}</p>
      )}
      {students && <Students students={students} />}
      {reason && <p class="users-text">{`Applied because: ${reason}`}</p>}
      {undoneFor && <p class="users-text">{`Undone because: ${undoneFor}`}</p>}
      <div class="row">
        {status === "ready" && (
          <Form needs="assistant" label="Apply" isMain onSubmit={withReason("apply")}>
            <Field label="Why, which the team will read">
              <input name="reason" size={40} maxLength={1000} required />
            </Field>
          </Form>
        )}
        {(status === "running" || status === "ready") && (
          <Form
            needs="assistant"
            label="Drop"
            question={`Regrade ${id} is dropped for good.`}
            onSubmit={() => send("POST", `regrades/${id}/drop`)}
          />
        )}
        {status === "applied" && (
          <Form needs="assistant" label="Undo" onSubmit={withReason("undo")}>
            <Field label="Why it is undone">
              <input name="reason" maxLength={1000} required />
            </Field>
          </Form>
        )}
      </div>
    </section>
  );
}

function GradeRow({ label, status, grade, score, low, high }: GradeRange & { label: string }): VNode {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>
        <strong>{showGrade(grade)}</strong>
      </td>
      <td>{low !== undefined && high !== undefined && `${decimal(low, 1)} to ${decimal(high, 1)}`}</td>
      <td>{score === undefined ? status : showScore(score)}</td>
    </tr>
  );
}

const gradeOrNone = (grade: number | undefined): string =>
  grade === undefined ? "no grade" : showGrade(grade);

function Students({ students }: Required<Pick<RegradeView, "students">>): VNode {
  return (
    <ul class="users-text">
      {students.map(({ name, before, after, isOverridden }) => (
        <li>
          {isOverridden
            ? `${name} keeps ${gradeOrNone(after)}, since an override wins over a regrade.`
            : `${name} would go from ${gradeOrNone(before)} to ${gradeOrNone(after)}.`}
        </li>
      ))}
    </ul>
  );
}

function Failure({ id, reason, hasGame }: { id: number; reason: string; hasGame: boolean }): VNode {
  const [game, show] = useState<GameReport>();
  return (
    <>
      <Problem>{reason}</Problem>
      {hasGame && !game && (
        <Form label="Show that game" onSubmit={() => get<GameReport>(`regrades/${id}/game`).then(show)} />
      )}
      {game && <ReplayViewer game={game} />}
    </>
  );
}

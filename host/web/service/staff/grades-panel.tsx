import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { showGrade, showScore } from "../../../base/decimal.js";
import { feedbackOn } from "../../../contest/grading/feedback.js";
import type { GradebookFormat } from "../../../contest/grading/gradebooks.js";
import type { StudentGrade } from "../../../contest/grading/grades.js";
import { loginOf } from "../../../contest/grading/roster-student.js";
import type { GradebookView } from "../../../service/course/tournaments/gradebook.js";
import { Panel } from "../../panel.js";
import { TeamName } from "../../team-name.js";
import { download, useApi } from "../api.js";
import { Awaited, Grid } from "../controls.js";
import { Field, Form, textOf } from "../form.js";
import { CurveForm, type Preview } from "./curve-form.js";
import { Overrides } from "./overrides.js";

const FORMATS: Record<GradebookFormat, string> = {
  excel: "CSV for Excel",
  csv: "Plain CSV",
  canvas: "Canvas",
  brightspace: "Brightspace",
  moodle: "Moodle",
};

export function GradesPanel({ id }: { id: number }): VNode {
  const { data: book, error } = useApi<GradebookView>(`tournaments/${id}/gradebook`);
  const [preview, setPreview] = useState<Preview>();
  if (!book) return <Awaited error={error} />;
  const shown = preview ?? book;
  return (
    <Panel title="Grades" note="Teams do not see grades here.">
      <CurveForm id={id} book={book} onPreview={setPreview} />
      {preview && (
        <p class="notice users-text" role="status">
          {"why" in preview
            ? preview.why
            : "This is a preview, and cannot be exported. Save the curve, or change it back."}
        </p>
      )}
      {"grades" in shown && shown.warnings.map((warning) => <p class="notice users-text">{warning}</p>)}
      {"grades" in shown && shown.grades.length > 0 && <GradeTable id={id} grades={shown.grades} />}
      {!preview && book.grades.length > 0 && <Export id={id} version={book.versions.grades} />}
      {book.grades.length > 0 && <Overrides id={id} book={book} />}
    </Panel>
  );
}

function GradeTable({ id, grades }: { id: number; grades: StudentGrade[] }): VNode {
  return (
    <Grid
      wraps
      headed={["Id", "Score", "Grade"]}
      label="Grades"
      columns={["Student", "Id", "Team", "Score", "Grade", "Note"]}
    >
      {grades.map(({ student, team, league, grade, overriddenFor }) => (
        <tr>
          <th scope="row" class="users-text students">
            {student.name}
          </th>
          <td>{student.id || loginOf(student) || student.email || student.canvasId}</td>
          <td class="users-text students">
            {team && (
              <a href={`#tournaments/${id}/${team.team}`}>
                <TeamName name={team.team} title={team.title} />
              </a>
            )}
          </td>
          <td>
            {team?.standing ? showScore(team.standing.score) : (team?.absence ?? team?.status ?? "no team")}
          </td>
          <td>
            <strong>{grade !== undefined && showGrade(grade)}</strong>
          </td>
          <td class="prose users-text">
            {[team, league].map((part) => part?.status === "regraded" && `${feedbackOn(part)} `)}
            {overriddenFor
              ? `Overridden: ${overriddenFor}`
              : league?.overriddenFor && `${league.title} is overridden: ${league.overriddenFor}`}
          </td>
        </tr>
      ))}
    </Grid>
  );
}

/** `version` is that of the grades on the screen, and the server exports no others. */
function Export({ id, version }: { id: number; version: string }): VNode {
  function save(fields: FormData): Promise<void> {
    const [format, title] = [textOf(fields, "format"), textOf(fields, "title")];
    const query = new URLSearchParams({ format, ...(title !== "" && { title }) });
    return download(`tournaments/${id}/grades?${query.toString()}`, `grades-${format}.csv`, { version });
  }
  return (
    <Form label="Export" onSubmit={save} isMain>
      <Field label="Format">
        <select name="format">
          {Object.entries(FORMATS).map(([format, label]) => (
            <option value={format}>{label}</option>
          ))}
        </select>
      </Field>
      <Field label="Column's title">
        <input name="title" placeholder="optional" />
      </Field>
    </Form>
  );
}

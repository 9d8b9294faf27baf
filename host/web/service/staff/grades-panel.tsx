import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { showGrade, showScore } from "../../../base/decimal.js";
import { feedbackOn } from "../../../contest/grading/feedback.js";
import type { GradebookFormat } from "../../../contest/grading/gradebooks.js";
import type { StudentGrade } from "../../../contest/grading/grades.js";
import { loginOf } from "../../../contest/grading/roster-student.js";
import type { Settings } from "../../../contest/settings/settings.js";
import { Panel } from "../../panel.js";
import { TeamName } from "../../team-name.js";
import { download, get, send, useApi } from "../api.js";
import { Field, Form, Problem, Grid, textOf } from "../controls.js";

type Policy = Settings["grades"];

const FORMATS: Record<GradebookFormat, string> = {
  excel: "CSV for Excel",
  csv: "Plain CSV",
  canvas: "Canvas",
  brightspace: "Brightspace",
  moodle: "Moodle",
};

/** Such as "0.3: 60, 0.7: 100". What is no number goes to the server as null, which names it. */
const parseCurve = (text: string): number[][] =>
  text.split(",").map((point) => point.split(":").map((part) => parseFloat(part)));

interface GradesProps {
  id: number;
  house: string[];
  /** Names those that are applied. The grades are fetched again when it changes. */
  regrades: string;
}

export function GradesPanel({ id, house, regrades }: GradesProps): VNode | null {
  const saved = useApi<{ settings: Settings }>("settings").data?.settings.grades;
  const [tried, setTried] = useState<Policy>();
  const [preview, setPreview] = useState<{ grades: StudentGrade[]; warnings: string[] }>();
  const [anchor, setAnchor] = useState<string>();
  const [problem, setProblem] = useState<string>();

  async function show(grades: Policy | undefined): Promise<void> {
    setPreview(await send("POST", `tournaments/${id}/grades/preview`, { grades }));
    setTried(grades);
    setProblem(undefined);
  }
  useEffect(
    () => void show(tried).catch((error: unknown) => setProblem((error as Error).message)),
    [id, regrades],
  );
  if (!saved) return null;

  const tryCurve = (fields: FormData): Promise<void> =>
    show({
      curve: parseCurve(textOf(fields, "curve")) as Policy["curve"],
      anchor: textOf(fields, "anchor") || null,
      leagueWeight: Number(textOf(fields, "leagueWeight")),
      excluded: Number(textOf(fields, "excluded")),
    });

  async function override(fields: FormData, form: HTMLFormElement): Promise<void> {
    const grade = textOf(fields, "grade");
    const body = {
      subject: textOf(fields, "subject"),
      grade: grade === "" ? null : Number(grade),
      reason: textOf(fields, "reason"),
    };
    await send("PUT", `tournaments/${id}/overrides`, body);
    form.reset();
    await show(tried);
  }

  return (
    <Panel title="Grades" note="Teams do not see grades here.">
      <Form label="Preview" onSubmit={tryCurve}>
        <Field label="Curve, as score: grade">
          <input
            name="curve"
            defaultValue={saved.curve.map((point) => point.join(": ")).join(", ")}
            required
          />
        </Field>
        <Field label="Anchor">
          <select
            name="anchor"
            value={anchor ?? saved.anchor ?? ""}
            onChange={(event) => setAnchor(event.currentTarget.value)}
          >
            {["", ...house].map((team) => (
              <option value={team}>{team || "none"}</option>
            ))}
          </select>
        </Field>
        <Field label="League's weight">
          <input
            type="number"
            name="leagueWeight"
            step="any"
            min={0}
            max={1}
            defaultValue={`${saved.leagueWeight}`}
          />
        </Field>
        <Field label="If excluded">
          <input type="number" name="excluded" step="any" defaultValue={`${saved.excluded}`} />
        </Field>
      </Form>
      {tried && (
        <Form
          label="Save this curve"
          isMain
          onSubmit={() => send("PUT", "settings/grades", tried).then(() => show(undefined))}
        >
          <p>This is a preview. Exports use the saved curve.</p>
        </Form>
      )}
      {problem && <Problem>{problem}</Problem>}
      {preview?.warnings.map((warning) => (
        <p class="notice users-text">{warning}</p>
      ))}
      {preview && <GradeTable grades={preview.grades} />}
      <Form label="Override" onSubmit={override}>
        <Field label="Team, or student's id">
          <input name="subject" required />
        </Field>
        <Field label="Grade (empty undoes)">
          <input type="number" name="grade" step="any" />
        </Field>
        <Field label="Reason">
          <input name="reason" required />
        </Field>
      </Form>
      <Export id={id} />
    </Panel>
  );
}

function GradeTable({ grades }: { grades: StudentGrade[] }): VNode {
  return (
    <Grid label="Grades" columns={["Student", "Id", "Team", "Score", "Grade", "Note"]}>
      {grades.map(({ student, team, league, grade, overriddenFor }) => (
        <tr>
          <th scope="row" class="users-text students">
            {student.name}
          </th>
          <td>{student.id || loginOf(student) || student.email || student.canvasId}</td>
          <td class="users-text students">{team && <TeamName name={team.team} title={team.title} />}</td>
          <td>{team?.standing ? showScore(team.standing.score) : (team?.status ?? "no team")}</td>
          <td>
            <strong>{grade !== undefined && showGrade(grade)}</strong>
          </td>
          <td class="prose users-text">
            {[team, league].map((part) => part?.status === "regraded" && `${feedbackOn(part)} `)}
            {overriddenFor && `Overridden: ${overriddenFor}`}
          </td>
        </tr>
      ))}
    </Grid>
  );
}

function Export({ id }: { id: number }): VNode {
  async function save(fields: FormData): Promise<string> {
    const [format, title] = [textOf(fields, "format"), textOf(fields, "title")];
    const query = new URLSearchParams({ format, ...(title !== "" && { title }) });
    const { warnings } = await get<{ warnings: string[] }>(
      `tournaments/${id}/grades/check?${query.toString()}`,
    );
    if (warnings.length > 0 && !confirm([...warnings, "Export the file?"].join("\n\n")))
      return warnings.join("\n");
    await download(`tournaments/${id}/grades?${query.toString()}`, `grades-${format}.csv`);
    return warnings.join("\n");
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

import type { VNode } from "preact";
import { showGrade } from "../../../base/decimal.js";
import { compareText } from "../../../base/lists.js";
import { plural } from "../../../base/show.js";
import type { StudentGrade } from "../../../contest/grading/grades.js";
import { namesStudent, type Override, type Subject } from "../../../contest/grading/overrides.js";
import { labelOf } from "../../../contest/grading/roster-student.js";
import type { GradebookView } from "../../../service/course/tournaments/gradebook.js";
import type { OverrideRequest } from "../../../service/course/tournaments/overrides.js";
import { requireConsent, send, type Sending } from "../api.js";
import { Field, Form, textOf } from "../form.js";
import { nameOf } from "../tournament-name.js";

export function Overrides({
  id,
  book: { grades, overrides, offered, versions },
}: {
  id: number;
  book: GradebookView;
}): VNode {
  const shown = { version: versions.overrides };
  const put = (request: OverrideRequest, seen: Sending): Promise<void> =>
    send("PUT", `tournaments/${id}/overrides`, request, seen);

  async function override(fields: FormData, form: HTMLFormElement): Promise<void> {
    const meant = JSON.parse(textOf(fields, "subject")) as Subject;
    const old = overrides.find((other) =>
      meant.student === undefined
        ? other.kind !== "student" && other.subject === meant.subject
        : other.student === meant.student,
    );
    if (old) requireConsent(`This replaces an override: ${describe(old)}`);
    await put({ ...meant, grade: Number(textOf(fields, "grade")), reason: textOf(fields, "reason") }, shown);
    form.reset();
  }
  function describe({ grade, reason, ...subject }: Override): string {
    const student = grades.find((entry) => namesStudent(subject, entry.student))?.student;
    return `${student ? labelOf(student) : subject.subject} gets ${showGrade(grade)}, because: ${reason}`;
  }
  return (
    <>
      <h3>Overrides</h3>
      {offered.length > 0 && (
        <section class="stack notice" aria-label="Overrides of other tournaments">
          <p>{`Other tournaments have ${plural(offered.length, "override")} that this one has not.`}</p>
          {offered.map(({ from, ...other }) => (
            <Form
              key={JSON.stringify(other)}
              label="Use it here"
              needs="assistant"
              onSubmit={() => put(other, shown)}
            >
              <p class="grows users-text">{`In ${nameOf(from)}, ${describe(other)}`}</p>
            </Form>
          ))}
        </section>
      )}
      {overrides.map((old) => (
        <Form
          key={JSON.stringify(old)}
          label="Take back"
          needs="assistant"
          question={`This override is taken back: ${describe(old)}`}
          onSubmit={() =>
            put({ ...old, grade: null, reason: "It was taken back on the tournament's page" }, shown)
          }
        >
          <p class="grows users-text">{describe(old)}</p>
        </Form>
      ))}
      <Form label="Override" needs="assistant" onSubmit={override}>
        <Field label="Whose grade">
          <select name="subject" required>
            <option value="">choose one</option>
            {Object.entries(choicesIn(grades)).map(
              ([group, choices]) =>
                choices.length > 0 && (
                  <optgroup key={group} label={group}>
                    {choices.map(([label, subject]) => (
                      <option key={JSON.stringify(subject)} value={JSON.stringify(subject)}>
                        {label}
                      </option>
                    ))}
                  </optgroup>
                ),
            )}
          </select>
        </Field>
        <Field label="Grade">
          <input type="number" name="grade" step="any" required />
        </Field>
        <Field label="Reason">
          <input name="reason" required />
        </Field>
      </Form>
    </>
  );
}

function choicesIn(grades: readonly StudentGrade[]): Record<string, [label: string, subject: Subject][]> {
  const groups = (names: string[]): [string, Subject][] =>
    [...new Set(names)]
      .filter(Boolean)
      .sort(compareText)
      .map((subject) => [subject, { subject, kind: "team" }]);
  return {
    Teams: groups(grades.map(({ student }) => student.team)),
    Leagues: groups(grades.map(({ student }) => student.league)),
    Students: grades.map(({ student }) => {
      const subject = labelOf(student);
      return [
        `${subject} (${[student.id, student.team].filter(Boolean).join(", ") || "no team"})`,
        { subject, kind: "student", student: student.number },
      ];
    }),
  };
}

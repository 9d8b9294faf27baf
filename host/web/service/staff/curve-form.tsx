import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Policy } from "../../../service/course/tournaments/curves.js";
import type { GradebookView } from "../../../service/course/tournaments/gradebook.js";
import { ask, send, type Sending } from "../api.js";
import { Field, Form, inWordsOf, Options, textOf, useRefusal } from "../form.js";
import { parseCurve, showCurve } from "./curve-text.js";

const PREVIEW_AFTER_MS = 300;

/** The grades on the curve that is typed. While they are awaited, and if there are none, it says why. */
export type Preview = Pick<GradebookView, "grades" | "warnings"> | { why: string };

const policyIn = (fields: FormData): Policy => ({
  curve: parseCurve(textOf(fields, "curve")),
  anchor: textOf(fields, "anchor") || null,
  leagueWeight: Number(textOf(fields, "leagueWeight")),
  excluded: Number(textOf(fields, "excluded")),
});

interface Props {
  id: number;
  book: GradebookView;
  /** Told undefined while the fields hold the saved curve. */
  onPreview: (preview: Preview | undefined) => void;
}

/** What is typed is at once what is previewed, and what Save saves. */
export function CurveForm({ id, book: { policy, hasOwnCurve, anchors, versions }, onPreview }: Props): VNode {
  const [typed, setTyped] = useState<FormData>();
  const place = useRef<HTMLDivElement>(null);
  const refusal = useRefusal("owner");

  useEffect(() => {
    const form = place.current?.querySelector("form");
    if (!typed || !form) return onPreview(undefined);
    let isCurrent = true;
    async function previewOf(fields: FormData): Promise<Preview | undefined> {
      const grades = policyIn(fields);
      return JSON.stringify(grades) === JSON.stringify(policy)
        ? undefined
        : ask("POST", `tournaments/${id}/grades/preview`, { grades });
    }
    const timer = setTimeout(() => {
      void previewOf(typed)
        .catch((error: unknown) => ({ why: inWordsOf(form, error) }))
        .then((preview) => isCurrent && onPreview(preview));
    }, PREVIEW_AFTER_MS);
    onPreview({ why: "Working out the grades…" });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [typed, versions.grades]);

  const save = async (fields: FormData, _form: unknown, seen: Sending): Promise<string> =>
    send(
      "PUT",
      `tournaments/${id}/curve`,
      { grades: policyIn(fields), isForLater: fields.has("later") },
      seen,
    ).then(() => "Saved.");
  return (
    <div ref={place} class="stack">
      <p class="muted">
        {hasOwnCurve
          ? "This tournament has a curve of its own."
          : "This tournament follows the curve in the course's settings, until one is saved here."}
        {refusal && " You can try another, but only an owner can save it."}
      </p>
      <Form label="Save this curve" onSubmit={save} onInput={setTyped} version={versions.curve}>
        <Field label="Curve, as score: grade">
          <input name="curve" defaultValue={showCurve(policy.curve)} required />
        </Field>
        <Field label="Anchor">
          <select name="anchor">
            <Options
              values={[...new Set(["", ...anchors, policy.anchor ?? ""])]}
              saved={policy.anchor ?? ""}
              labelOf={(team) => team || "none"}
            />
          </select>
        </Field>
        <Field label="League's weight">
          <input
            type="number"
            name="leagueWeight"
            step="any"
            min={0}
            max={1}
            defaultValue={`${policy.leagueWeight}`}
            required
          />
        </Field>
        <Field label="If excluded">
          <input type="number" name="excluded" step="any" defaultValue={`${policy.excluded}`} required />
        </Field>
        <label class="whole">
          <input type="checkbox" name="later" defaultChecked={!hasOwnCurve} /> Use it for later tournaments
          too
        </label>
      </Form>
    </div>
  );
}

import type { VNode } from "preact";
import { Field } from "../form.js";

export function KindField(): VNode {
  return (
    <Field label="Kind">
      <select name="kind">
        <option value="final">Final</option>
        <option value="optional">Optional</option>
      </select>
    </Field>
  );
}

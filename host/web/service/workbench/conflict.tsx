import type { VNode } from "preact";
import type { Revision } from "../../../service/course/workbench/draft.js";
import { Problem } from "../controls.js";
import { Form } from "../form.js";
import { Diff } from "./diff.js";
import type { DraftKeeper } from "./draft-keeper.js";

/** `own` is the text in the editor. */
export function Conflict({
  keeper,
  own,
  other,
}: {
  keeper: DraftKeeper;
  own: Revision;
  other: Revision;
}): VNode {
  // Both texts must be on the server before one goes, so that it can set them aside.
  async function keep(kept: Revision): Promise<void> {
    await keeper.save();
    keeper.write(kept, [own.revision, other.revision]);
    await keeper.save();
  }
  return (
    <section class="stack" aria-label="Conflict">
      <Problem>{`Two of you changed ${own.name} at once, and both texts are saved. Below, what only the other text has is struck out, and what only the editor has is blue. Copy what you need, and choose.`}</Problem>
      <Diff before={other.text} after={own} />
      <div class="row">
        <Form label="Keep the text in the editor" onSubmit={() => keep(own)} />
        <Form label="Take the other text" onSubmit={() => keep(other)} />
      </div>
    </section>
  );
}

import type { VNode } from "preact";
import type { TeamView, UploadView } from "../../../service/course/views.js";
import { send, useApi } from "../api.js";
import { Status } from "../controls.js";
import { Form, textOf } from "../form.js";
import { KindField } from "../team/kind-field.js";
import { OutlookNote } from "../team/outlook-note.js";
import type { DraftKeeper } from "./draft-keeper.js";

/** What the editor holds, and how that stands to what will play. */
export function whatIsShown({ enteredId }: TeamView, { saved, unsaved }: DraftKeeper): string {
  const basisId = saved?.basisId ?? null;
  const basis = basisId === null ? "the starter" : `upload ${basisId}`;
  const isChanged = unsaved.length > 0 || saved?.isChanged;
  if (!isChanged && basisId !== null && basisId === enteredId)
    return `This draft is the same as ${basis}, which is entered.`;
  const entered = enteredId === null ? "No upload is entered." : `Upload ${enteredId} is entered.`;
  return `This draft is ${isChanged ? `${basis} with changes` : `the same as ${basis}`}, and is not entered. ${entered}`;
}

export function HandIn({
  team,
  keeper,
  teamPage,
}: {
  team: TeamView;
  keeper: DraftKeeper;
  teamPage: string;
}): VNode {
  async function handIn(fields: FormData): Promise<void> {
    await keeper.save();
    await send("POST", `teams/${team.name}/draft/hand-in`, {
      kind: textOf(fields, "kind"),
      version: keeper.saved?.version,
    });
  }
  const [newest] = team.uploads;
  const { data: upload } = useApi<UploadView>(newest && `submissions/${newest.id}`);
  return (
    <>
      <Form label="Hand in" onSubmit={handIn}>
        <KindField />
      </Form>
      {upload && (
        <div class="stack" role="status">
          <p>
            {`Upload ${upload.id} `}
            <Status upload={upload} /> <a href={teamPage}>See its verdict</a>
          </p>
          <OutlookNote {...upload.outlook} />
        </div>
      )}
    </>
  );
}

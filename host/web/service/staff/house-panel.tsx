import type { VNode } from "preact";
import { showScore } from "../../../base/decimal.js";
import type { StaffPlayer } from "../../../service/course/store/house-players.js";
import { Panel } from "../../panel.js";
import { send, useApi } from "../api.js";
import { Field, Form } from "../form.js";

export function HousePanel(): VNode {
  const { players = [] } = useApi<{ players: StaffPlayer[] }>("house").data ?? {};
  async function add(fields: FormData, form: HTMLFormElement): Promise<string> {
    const { name } = await send<{ name: string }>("POST", "house", fields);
    form.reset();
    return `To seat it in tournaments, add "${name}" to "house" in the settings. It can then be the curve's anchor.`;
  }
  return (
    <Panel
      title="Your house players"
      note="No team can get the source of these, so they make a better yardstick than the game's own."
    >
      {players.map((player) => (
        <Form
          key={player.name}
          label="Remove"
          needs="owner"
          question={`${player.name} is removed. Finished tournaments keep it.`}
          onSubmit={() => send("DELETE", `house/${encodeURIComponent(player.name)}`)}
        >
          <p class="grows users-text">
            <strong>{player.name}</strong> {stateOf(player)}
          </p>
        </Form>
      ))}
      <Form label="Add the player" needs="owner" onSubmit={add}>
        <Field label="Its modules, or a zip">
          <input type="file" name="files" multiple required />
        </Field>
        <label class="whole">
          <input type="checkbox" name="practice" defaultChecked /> Teams may practise against it
        </label>
      </Form>
    </Panel>
  );
}

function stateOf({ verdict, isForPractice }: StaffPlayer): string {
  if (!verdict) return "is being qualified.";
  if (!verdict.practice) return `has not qualified. ${verdict.reason ?? ""}`;
  return `has qualified, with a practice score of ${showScore(verdict.practice.score)}. Teams ${isForPractice ? "may" : "cannot"} practise against it.`;
}

import type { VNode } from "preact";
import { plural } from "../../../base/show.js";
import type { ClockView } from "../../../service/course/verdicts/clock-preview.js";
import { Panel } from "../../panel.js";
import { send, useApi } from "../api.js";
import { Grid, Problem } from "../controls.js";
import { Form } from "../form.js";

/** Shown only while the course is on the CPU clock. */
export function ClockPanel(): VNode | null {
  const preview = useApi<ClockView>("clock").data?.preview;
  if (!preview) return null;
  const { isRunning, tried, untried, failing, problem } = preview;
  const fate = failing.length === 0 ? "None would fail." : `${failing.length} would fail.`;
  return (
    <Panel
      title="Clock"
      note="This course limits CPU time, so a verdict near a limit depends on the machine. On the counted clock none does."
    >
      {(tried > 0 || isRunning) && (
        <p role="status">{`${tried} of ${plural(tried + untried, "entered upload")} tried on the counted clock. ${tried > 0 ? fate : ""}`}</p>
      )}
      {isRunning && <progress aria-label="Progress" max={tried + untried} value={tried} />}
      {failing.length > 0 && (
        <Grid wraps label="Uploads that would fail" columns={["Team", "Why"]}>
          {failing.map(({ team, reason }) => (
            <tr key={team}>
              <th scope="row">
                <a href={`#teams/${team}`}>{team}</a>
              </th>
              <td class="prose users-text">{reason}</td>
            </tr>
          ))}
        </Grid>
      )}
      {problem && <Problem>{problem}</Problem>}
      {untried > 0 && !isRunning && (
        <Form
          needs="assistant"
          label="See what the counted clock would fail"
          onSubmit={() => send("POST", "clock/preview")}
        />
      )}
      {untried === 0 && (
        <Form
          needs="assistant"
          label="Switch to the counted clock"
          isMain
          question={`The entered uploads are qualified again, and teams need the new starter. ${fate}`}
          onSubmit={() => send("PUT", "clock", { clock: "counted" })}
        />
      )}
    </Panel>
  );
}

import type { VNode } from "preact";
import { sum } from "../../../base/lists.js";
import { showMs } from "../../../base/show.js";
import type { FunctionTime } from "../../../engine/transcript.js";
import { Place } from "../../place.js";
import { Grid } from "../controls.js";

const FUNCTIONS_SHOWN = 10;

export function Profile({ profile }: { profile: readonly FunctionTime[] }): VNode {
  const total = sum(profile.map(({ usedMs }) => usedMs));
  return (
    <Grid wraps label="Counted time by function" columns={["Function", "Share", "Time", "Most of it at"]}>
      {profile.slice(0, FUNCTIONS_SHOWN).map(({ name, file, line, usedMs }) => (
        <tr>
          <th class="call" scope="row">
            {name}
          </th>
          <td>{`${Math.round((100 * usedMs) / total)}%`}</td>
          <td>{showMs(usedMs)}</td>
          <td>
            <Place file={file} line={line} />
          </td>
        </tr>
      ))}
    </Grid>
  );
}

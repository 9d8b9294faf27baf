import type { VNode } from "preact";
import type { CpuUse } from "../../contest/tournament/run/format.js";
import "./charts.css";

export function CpuChart({ cpu }: { cpu: CpuUse }): VNode {
  const most = Math.max(...cpu.map(({ msPerGame }) => msPerGame));
  return (
    <table class="chart">
      <tbody>
        {cpu.map(({ team, msPerGame }) => (
          <tr>
            <th class="team" scope="row">
              <bdi>{team}</bdi>
            </th>
            <td>{msPerGame.toFixed(1)} ms</td>
            <td class="plot" aria-hidden="true">
              <span class="bar" style={{ width: `${(100 * msPerGame) / most}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

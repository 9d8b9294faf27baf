import type { VNode } from "preact";
import "./charts.css";

interface Props {
  label: string;
  teams: readonly string[];
  own: string | undefined;
  columns: readonly string[];
  /** For each team and column, from 0 to 1. */
  shares: readonly (readonly (number | null)[])[];
}

/** Blue above a half and orange below, which colour-blind readers can tell apart. Each cell has its number too. */
export function HeatMap({ label, teams, own, columns, shares }: Props): VNode {
  return (
    <div class="scrolls" role="group" aria-label={label} tabIndex={0}>
      <table class="chart heat">
        <thead>
          <tr>
            <th class="team">Team</th>
            {columns.map((column) => (
              <th scope="col">
                <bdi>{column}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {teams.map((team, row) => (
            <tr class={team === own ? "own" : undefined}>
              <th class="team" scope="row">
                <bdi>{team}</bdi>
              </th>
              {columns.map((_, column) => (
                <Cell share={shares[row]?.[column] ?? null} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cell({ share }: { share: number | null }): VNode {
  if (share === null) return <td class="muted">–</td>;
  const strength = Math.min(100, Math.abs(share - 0.5) * 280);
  const background = `color-mix(in oklab, var(${share > 0.5 ? "--good" : "--bad"}) ${strength}%, var(--page))`;
  return <td style={{ background }}>{Math.round(share * 100)}</td>;
}

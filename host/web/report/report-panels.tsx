import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import type { Report } from "../../contest/report/report.js";
import { withPlace } from "../../engine/fault-place.js";
import { CpuChart } from "../charts/cpu-chart.js";
import { HeatMap } from "../charts/heat-map.js";
import { StandingsChart } from "../charts/standings-chart.js";
import { Panel } from "../panel.js";
import { ReplayViewer } from "../replay/replay-viewer.js";
import { TeamName } from "../team-name.js";
import "./report.css";

/** More than these make a heat map that nobody can read. */
const HEAD_TO_HEAD_TEAMS = 40;
const SIDE_BY_SIDE_TEAMS = 8;

/** `own` is the reader's team. */
export function ReportPanels({ report, own }: { report: Report; own?: string | undefined }): VNode {
  const { result, teamTitles, analysis, cpu, replays } = report;
  const { standings, excluded, deals, games, seed } = result;
  const teams = standings.map(({ team }) => team);
  const leaders = teams.slice(0, HEAD_TO_HEAD_TEAMS);
  const onlyLeaders =
    leaders.length < teams.length ? ` Only the first ${leaders.length} teams are shown.` : "";
  return (
    <div class="stack report">
      <p class="muted users-text">
        {`${plural(teams.length, "player")}, ${plural(deals, "deal")}, ${plural(games, "game")}. Seed: ${seed}`}
      </p>
      <Panel title="Standings" note="A score is the share of opponents beaten, with a tie counting half.">
        <StandingsChart standings={standings} titles={teamTitles} own={own} />
      </Panel>
      {excluded.length > 0 && (
        <Panel title="Left out" note="These teams sat in no game that counts.">
          <dl class="stack users-text">
            {excluded.map(({ team, stage, reason, fault, substitutedDeals }) => (
              <div>
                <dt>
                  <TeamName name={team} title={teamTitles?.[team]} />{" "}
                  <span class="muted">{`at ${stage}`}</span>
                </dt>
                <dd>{withPlace(reason, fault)}</dd>
                {substitutedDeals && (
                  <dd class="muted">{`Substitutes took its seats in deals 1 to ${substitutedDeals}.`}</dd>
                )}
              </div>
            ))}
          </dl>
        </Panel>
      )}
      <div class={teams.length <= SIDE_BY_SIDE_TEAMS ? "pair" : "stack"}>
        <Panel
          title="Head to head"
          note={`How often in 100 the row's team finished ahead of the column's.${onlyLeaders}`}
        >
          <HeatMap
            label="Head to head"
            teams={leaders}
            columns={leaders}
            shares={analysis.headToHead}
            own={own}
          />
        </Panel>
        <Panel title="By table size" note="The score in 100, at each number of seats.">
          <HeatMap
            label="By table size"
            teams={teams}
            columns={analysis.tableSizes.map(String)}
            shares={analysis.scoresByTableSize}
            own={own}
          />
        </Panel>
      </div>
      {cpu.length > 0 && (
        <Panel title="CPU time" note="The mean for one game. It has no part in the scores.">
          <CpuChart cpu={cpu} />
        </Panel>
      )}
      {replays.length > 0 && (
        <Panel
          title="Replays"
          note="In the viewer, the arrow keys step, Page Up and Page Down skip, and Home and End go to the ends."
        >
          <Replays replays={replays} />
        </Panel>
      )}
    </div>
  );
}

function Replays({ replays }: Pick<Report, "replays">): VNode {
  const [chosen, choose] = useState(0);
  return (
    <>
      <select aria-label="Game" onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {replays.map(({ label }) => (
          <option>{label}</option>
        ))}
      </select>
      <ReplayViewer key={chosen} game={at(replays, chosen)} />
    </>
  );
}

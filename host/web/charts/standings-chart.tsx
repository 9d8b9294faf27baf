import type { VNode } from "preact";
import type { Standing } from "../../contest/tournament/standings.js";
import { TeamName } from "../team-name.js";
import { ScoreTable } from "./score-table.js";

interface Props {
  standings: readonly Standing[];
  titles: Record<string, string> | undefined;
  own: string | undefined;
}

export function StandingsChart({ standings, titles, own }: Props): VNode {
  const tooClose = standings.flatMap(({ team, isAheadOfNext }, place) =>
    isAheadOfNext === false ? [`${team} and ${standings[place + 1]?.team ?? ""}`] : [],
  );
  const rows = standings.map((row) => ({
    ...row,
    name: <TeamName name={row.team} title={titles?.[row.team]} />,
    isOwn: row.team === own,
  }));
  return (
    <>
      <ScoreTable heading="Team" rows={rows} />
      <p class="muted">
        A line under a team means that it is clearly ahead of the next one, over the same deals.{" "}
        {tooClose.length > 0 && `These neighbours cannot be told apart: ${tooClose.join("; ")}.`}
      </p>
    </>
  );
}

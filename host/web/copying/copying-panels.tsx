import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../base/lists.js";
import { plural, showPercent } from "../../base/show.js";
import type { CopyingReport, ShownPair, ShownPairs, ShownWork } from "../../contest/copying/report.js";
import { HEADINGS, NO_VERDICT, NOTHING_SHARED, summaryOf } from "../../contest/copying/wording.js";
import { Panel } from "../panel.js";
import { TeamName } from "../team-name.js";
import "./copying.css";
import { SideBySide } from "./side-by-side.js";

const PAIRS_AT_A_TIME = 10;

const NOTES = {
  pairs: "Open a pair to read its code side by side.",
  outside: "The game's sample teams and house players, and any earlier years' work.",
  leaguePairs: "A league is expected to build on its teams' code.",
};

/** `children` go with the summary. */
export function CopyingPanels({
  report,
  children,
}: {
  report: CopyingReport;
  children?: ComponentChildren;
}): VNode {
  const [team, setTeam] = useState("");
  const [isByLines, setByLines] = useState(false);
  const madeAt = new Date(report.madeAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const lists = (["pairs", "outside", "leaguePairs"] as const).filter(
    (list) => list !== "leaguePairs" || report[list].total > 0,
  );
  return (
    <>
      <Panel title="Shared code" note={`For the staff alone. As of ${madeAt}.`}>
        <p>{NO_VERDICT}</p>
        <p>
          {summaryOf(report)} Names, constants, comments, types, layout and the order of functions make no
          difference. The starter, base code and what most of the class shares do not count.
        </p>
        {report.notes.map((note) => (
          <p class="caveat users-text">{note}</p>
        ))}
        {children}
        <div class="pair-controls">
          <label>
            Show the pairs of{" "}
            <select value={team} onChange={({ currentTarget }) => setTeam(currentTarget.value)}>
              <option value="">every team</option>
              {report.teams.map((name) => (
                <option>{name}</option>
              ))}
            </select>
          </label>
          <label>
            Order by{" "}
            <select onChange={({ currentTarget }) => setByLines(currentTarget.value === "lines")}>
              <option>similarity</option>
              <option>lines</option>
            </select>
          </label>
        </div>
      </Panel>
      {lists.map((list) => (
        <Panel title={HEADINGS[list]} note={NOTES[list]}>
          <Pairs key={team} works={report.works} team={team} isByLines={isByLines} {...report[list]} />
        </Panel>
      ))}
    </>
  );
}

interface PairsProps extends ShownPairs {
  works: ShownWork[];
  team: string;
  isByLines: boolean;
}

const linesOf = ({ matches }: ShownPair): number => new Set(matches.flatMap(({ left }) => left)).size;

function Pairs({ works, team, isByLines, shown, total }: PairsProps): VNode {
  const [count, setCount] = useState(PAIRS_AT_A_TIME);
  const pairs = shown.filter(
    ({ left, right }) => team === "" || [left, right].some((work) => at(works, work).name === team),
  );
  if (isByLines) pairs.sort((a, b) => linesOf(b) - linesOf(a));
  const isWhole = count >= pairs.length;
  return (
    <>
      {pairs.length === 0 && <p>{NOTHING_SHARED}</p>}
      <ol class="pairs">
        {pairs.slice(0, count).map((pair) => (
          <Pair
            key={`${pair.left} ${pair.right}`}
            pair={pair}
            left={at(works, pair.left)}
            right={at(works, pair.right)}
          />
        ))}
      </ol>
      {pairs.length > PAIRS_AT_A_TIME && (
        <p>
          {/* It stays when all are shown, so that the keyboard keeps its place. */}
          <button aria-disabled={isWhole} onClick={() => setCount(count + PAIRS_AT_A_TIME)}>
            {isWhole ? `All ${pairs.length} are shown` : "Show more"}
          </button>
        </p>
      )}
      {isWhole && shown.length < total && (
        <p class="muted">
          {`Of ${plural(total, "pair")} with any code in common, this page has the most similar, those that share most, and each team's closest.`}
        </p>
      )}
    </>
  );
}

function Pair({ pair, left, right }: { pair: ShownPair; left: ShownWork; right: ShownWork }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <b class="similarity">{showPercent(pair.similarity)}</b>{" "}
          <progress aria-hidden="true" value={pair.similarity} />{" "}
          <span class="users-text">
            <TeamName {...left} /> and <TeamName {...right} />
          </span>{" "}
          <span class="muted">{plural(linesOf(pair), "line")}</span>
        </summary>
        {isOpen && <SideBySide left={left} right={right} matches={pair.matches} />}
      </details>
    </li>
  );
}

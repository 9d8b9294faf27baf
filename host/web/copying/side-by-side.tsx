import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { at } from "../../base/lists.js";
import type { MatchedLines, ShownWork } from "../../contest/copying/report.js";
import { TeamName } from "../team-name.js";

/** copying.css has so many. */
const COLOURS = 4;

interface Props {
  left: ShownWork;
  right: ShownWork;
  matches: MatchedLines[];
}

/** Both works whole. Choosing a match brings it into view in both. */
export function SideBySide({ left, right, matches }: Props): VNode {
  // An object, so that choosing the same match again scrolls back to it.
  const [chosen, choose] = useState({ match: 0 });
  const step = (by: number): void => choose({ match: (chosen.match + by + matches.length) % matches.length });
  const sides = [
    { work: left, marks: matches.map((match) => match.left) },
    { work: right, marks: matches.map((match) => match.right) },
  ];
  return (
    <div class="stack">
      <div class="pair-controls">
        <button onClick={() => step(-1)}>Previous</button>
        <button onClick={() => step(1)}>Next</button>
        <span role="status">{`Match ${chosen.match + 1} of ${matches.length}`}</span>
      </div>
      <div class="sides">
        {sides.map((side) => (
          <Side {...side} chosen={chosen} onChoose={(match) => choose({ match })} />
        ))}
      </div>
      <p class="muted">
        A match has the same number and colour on both sides, and the longest is first. Lines in grey italics
        do not count.
      </p>
    </div>
  );
}

interface SideProps {
  work: ShownWork;
  /** The lines of each match. */
  marks: number[][];
  chosen: { match: number };
  onChoose: (match: number) => void;
}

function Side({ work, marks, chosen, onChoose }: SideProps): VNode {
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = pane.current?.querySelector<HTMLElement>(".chosen");
    // Not scrollIntoView, which would move the page too.
    if (first)
      pane.current?.scrollTo({ top: first.offsetTop - 3 * parseFloat(getComputedStyle(first).lineHeight) });
  }, [chosen]);

  // A line may be in several matches, and then shows the chosen one, or else the longest.
  const order = [...marks.keys()].reverse().concat(chosen.match);
  const matchAt = new Map(order.flatMap((match) => at(marks, match).map((line) => [line, match] as const)));
  const ignored = new Set(work.ignoredLines);
  function lineOf(text: string, number: number, line: number): VNode {
    const match = matchAt.get(line);
    if (match === undefined) {
      return (
        <div class={ignored.has(line) ? "line ignored" : "line"}>
          <span>{number}</span>
          <span />
          <code>{text}</code>
        </div>
      );
    }
    const classes = `line colour-${match % COLOURS}${match === chosen.match ? " chosen" : ""}`;
    return (
      <div class={classes} onClick={() => getSelection()?.isCollapsed && onChoose(match)}>
        <span>{number}</span>
        <b>{matchAt.get(line - 1) !== match && match + 1}</b>
        <mark>{text}</mark>
      </div>
    );
  }

  let line = 0;
  return (
    <div>
      <h3 class="users-text">
        <TeamName {...work} />
      </h3>
      <div class="source" ref={pane} role="group" aria-label={`The code of ${work.title}`} tabIndex={0}>
        {work.modules.map(({ name, lines }) => (
          <div>
            <h4 class="users-text">{name}</h4>
            {lines.map((text, index) => lineOf(text, index + 1, line++))}
          </div>
        ))}
      </div>
    </div>
  );
}

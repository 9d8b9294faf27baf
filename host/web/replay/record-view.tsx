// The replay view of a game that has none of its own: its hand record, line by line.
import type { HandRecord } from "cardroom/game";
import type { ReplayView } from "cardroom/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ofSeat } from "../../base/lists.js";
import { answeredCalls } from "../../engine/answers.js";

/** A long game's whole record would be drawn anew at each step. */
const LINES_SHOWN = 200;

export const recordView: ReplayView = ({ transcript, record }) => {
  const { seats } = transcript;
  const nameOf = (seat: number): string => `${ofSeat(seats, seat).team} in seat ${seat}`;
  const textOf = (line: HandRecord["lines"][number]): string => {
    if ("remark" in line) return line.remark;
    if ("faultOf" in line) return `${nameOf(line.faultOf)} faults, and will rank last.`;
    return `${nameOf(line.seat)}: ${line.cells[0] ?? ""}`;
  };
  // A game's own record need not have one line for each answer, and then nobody can say which line is which.
  const isCounted =
    record.lines.filter((line) => "cells" in line).length === answeredCalls(transcript).length;
  let answers = 0;
  const opening = {
    answers: isCounted ? 0 : undefined,
    caption: "The game begins.",
    draw: () => <Lines record={record} count={0} seats={seats} textOf={textOf} />,
  };
  return [
    opening,
    ...record.lines.map((line, index) => ({
      caption: textOf(line),
      answers: isCounted && "cells" in line ? ++answers : undefined,
      faultOf: "faultOf" in line ? line.faultOf : undefined,
      draw: () => <Lines record={record} count={index + 1} seats={seats} textOf={textOf} />,
    })),
  ];
};

interface LinesProps {
  record: HandRecord;
  count: number;
  seats: Parameters<ReplayView>[0]["transcript"]["seats"];
  textOf: (line: HandRecord["lines"][number]) => string;
}

function Lines({ record: { opening, columns, lines }, count, seats, textOf }: LinesProps): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, scroller.current.scrollHeight), [count]);
  return (
    <div class="stack hand-record users-text">
      <ol class="seats" aria-label="Seats">
        {seats.map(({ seat, team, points }) => (
          <li>
            <span class="muted">{`Seat ${seat}`}</span> <strong>{team}</strong>
            {count === lines.length && ` ${points}`}
          </li>
        ))}
      </ol>
      {opening.map(([label, text]) => (
        <p>
          <strong>{label}</strong> {text}
        </p>
      ))}
      <div class="lines-so-far" ref={scroller}>
        <table>
          <thead>
            <tr>
              {["Seat", ...columns].map((heading) => (
                <th>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.slice(Math.max(0, count - LINES_SHOWN), count).map((line) => (
              <tr class={"faultOf" in line ? "faulted" : undefined}>
                {"cells" in line ? (
                  [`${line.seat}`, ...line.cells].map((cell) => <td>{cell}</td>)
                ) : (
                  <td class="remark" colSpan={columns.length + 1}>
                    {textOf(line)}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

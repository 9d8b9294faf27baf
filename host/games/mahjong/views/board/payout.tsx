import type { VNode } from "preact";
import { ofSeat, sum } from "../../../../base/lists.js";
import type { HandResult, Win } from "../../types.js";
import { plural } from "../../../../base/show.js";
import { figure, whyDrawn, winningTile } from "../captions.js";
import { Tiles } from "../tiles/tile.js";
import { labelOf } from "./board.js";
import "./payout.css";

interface PayoutProps {
  result: HandResult;
  names: readonly string[];
  east: number;
}

/** How a hand was scored, and who pays what. */
export function Payout({ result, names, east }: PayoutProps): VNode {
  const { win, payments, scores } = result;
  return (
    <div class="mj-payout">
      <p class="users-text">
        {win ? `The winning tile is ${winningTile(win, names)}.` : `${whyDrawn(result)} Nobody pays.`}
      </p>
      {win && (
        <div class="mj-groups">
          {win.groups.map((group) => (
            <div>
              <Tiles tiles={group.tiles} />
              <small>{labelOf(group)}</small>
            </div>
          ))}
        </div>
      )}
      <div class="mj-sums">
        {win && <Scoring win={win} />}
        <table aria-label="Payments">
          <thead>
            <tr>
              <th>Player</th>
              <th>Payment</th>
              <th>Total</th>
            </tr>
          </thead>
          <tbody>
            {names.map((name, index) => {
              const payment = ofSeat(payments, index + 1);
              return (
                <tr class={payment > 0 ? "mj-winner" : undefined}>
                  <th scope="row">
                    <span class="users-text">{name}</span>
                    {win && east === index + 1 && <small> (East, ×2)</small>}
                  </th>
                  <td>{`${payment > 0 ? "+" : ""}${figure(payment)}`}</td>
                  <td>{figure(ofSeat(scores, index + 1))}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Scoring({ win }: { win: Win }): VNode {
  const lines = [
    ...win.limitHands.map((name) => [name, "limit hand"]),
    ...win.points.map(({ reason, points }) => [reason, plural(points, "point")]),
    ...win.doubles.map(({ reason, doubles }) => [reason, plural(doubles, "double")]),
  ];
  return (
    <table aria-label="Scoring">
      <tbody>
        {lines.map(([reason, worth]) => (
          <tr>
            <th scope="row">{reason}</th>
            <td>{worth}</td>
          </tr>
        ))}
        <tr class="mj-winner">
          <th scope="row">
            Score <small>{workingOf(win)}</small>
          </th>
          <td>{figure(win.score)}</td>
        </tr>
      </tbody>
    </table>
  );
}

function workingOf(win: Win): string {
  if (win.limitHands.length > 0) return "the limit";
  const points = sum(win.points.map((each) => each.points));
  const factor = 2 ** sum(win.doubles.map((each) => each.doubles));
  const working = factor > 1 ? `${points} × ${figure(factor)}` : plural(points, "point");
  return points * factor > win.score ? `${working}, cut to the limit` : working;
}

import type { VNode } from "preact";
import type { ReplayView } from "cardroom/view";
import { showValues } from "../notation.js";
import { Middle, PlayingCard } from "./cards.js";
import { type Position, positionsOf } from "./positions.js";

const view: ReplayView = ({ transcript, record }) => {
  const special = record.opening.find(([label]) => label === "Special")?.[1] ?? "";
  return positionsOf(transcript).map((position) => ({
    caption: position.caption,
    faultOf: position.faultOf,
    answers: position.answers,
    draw: () => <Table position={position} special={special} />,
  }));
};

export default view;

function Table({ position, special }: { position: Position; special: string }): VNode {
  const { seats, colours, values, move } = position;
  return (
    <div class="sevens">
      <Middle position={position} special={special} />
      <ul class="terms values users-text" aria-label="What each symbol counts">
        {values.map(([symbol, counts]) => (
          <li>
            <strong>{symbol}:</strong> {showValues(counts)}
          </li>
        ))}
      </ul>
      {seats.map(({ team, hand, points, hasFaulted }, index) => (
        <div class={move?.seat === index + 1 ? "seat moved" : "seat"}>
          <p class="users-text">
            <strong>{team}</strong> <span>{`${points} points${hasFaulted ? ", faulted" : ""}`}</span>
          </p>
          <div class="hand">
            {hand.map((card) => (
              <PlayingCard card={card} colours={colours} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

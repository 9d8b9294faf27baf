import type { VNode } from "preact";
import type { ReplayView } from "cardroom/view";
import { Middle, PlayingCard } from "./cards.js";
import { type Position, positionsOf } from "./positions.js";

const view: ReplayView = ({ transcript, record }) => {
  const special = record.opening.find(([label]) => label === "Special")?.[1] ?? "";
  return positionsOf(transcript).map((position) => ({
    caption: position.caption,
    faultOf: position.faultOf,
    draw: () => <Table position={position} special={special} />,
  }));
};

export default view;

function Table({ position, special }: { position: Position; special: string }): VNode {
  const { seats, colours, move } = position;
  return (
    <div class="sevens">
      <Middle position={position} special={special} />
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

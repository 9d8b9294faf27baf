import type { VNode } from "preact";
import { times } from "../../../base/lists.js";
import { bullsIn } from "../stacks.js";
import type { Card, RecordedEvent } from "../types.js";
import { plural } from "../../../base/show.js";
import type { ReplayView } from "cardroom/view";
import { type Position, positionsOf } from "./positions.js";
import "./nimmt.css";

const view: ReplayView = ({ transcript, record }) => {
  const teams = transcript.seats.map(({ team }) => team);
  const events = record.positions as RecordedEvent[];
  return positionsOf(events, teams).map((position, index) => ({
    caption: position.caption,
    faultOf: position.faultOf,
    answers: events[index]?.answers,
    draw: () => <Table position={position} />,
  }));
};

export default view;

function Table({ position }: { position: Position }): VNode {
  const { round, turn, stackHeight, stacks, seats, move, faultOf } = position;
  return (
    <div class="nimmt">
      <div class="stacks">
        <p class="terms">{turn === 0 ? `Round ${round}` : `Round ${round}, turn ${turn}`}</p>
        {stacks.map((stack, index) => (
          <div
            class={move?.stack === index ? "row moved" : "row"}
            role="group"
            aria-label={`Stack ${index + 1}`}
          >
            <span class="terms">{index + 1}</span>
            {times(stackHeight, (place) => (
              <Place card={stack[place]} />
            ))}
            <span class="terms">{plural(bullsIn(stack), "bull")}</span>
          </div>
        ))}
      </div>
      <div class="seats">
        {seats.map(({ team, hand, shown, bulls, hasFaulted }, index) => {
          const taken = move?.seat === index + 1 ? move.taken : [];
          return (
            <div class={(move?.seat ?? faultOf) === index + 1 ? "seat moved" : "seat"}>
              <p class="users-text">
                <strong>{team}</strong>{" "}
                <span>{`${plural(bulls, "bull")}${hasFaulted ? ", faulted" : ""}`}</span>{" "}
                {taken.length > 0 && (
                  <span class="taken">{`takes ${taken.map(({ face }) => face).join(" ")}`}</span>
                )}
              </p>
              <Place card={shown} />
              <div class="hand">
                {hand.map((card) => (
                  <Place card={card} />
                ))}
              </div>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** A card, or the room for one. */
function Place({ card }: { card: Card | undefined }): VNode {
  if (!card) return <span class="card empty" />;
  const weight = card.bulls >= 6 ? "heavy" : card.bulls >= 4 ? "middling" : "light";
  return (
    <span class="card" role="img" aria-label={`${card.face} with ${plural(card.bulls, "bull")}`}>
      <span>{card.face}</span>
      <span class={`bulls ${weight}`}>{card.bulls}</span>
    </span>
  );
}

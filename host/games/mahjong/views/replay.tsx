import type { VNode } from "preact";
import type { RecordedEvent } from "../types.js";
import type { ReplayView } from "cardroom/view";
import { Board } from "./board/board.js";
import { Payout } from "./board/payout.js";
import type { Occupant } from "./board/plate.js";
import { captionOf } from "./captions.js";
import { after, BEFORE_THE_DEAL, type Position } from "./position.js";
import "./replay.css";

const view: ReplayView = ({ transcript, record }) => {
  const names = transcript.seats.map(({ team }) => team);
  let now: Moment = { position: BEFORE_THE_DEAL, occupants: names.map((name) => ({ name })) };
  return (record.positions as RecordedEvent[]).map((event) => {
    const faultOf = event.kind === "fault" ? event.seat : undefined;
    const moment = (now = {
      position: after(now.position, event),
      occupants: faultOf === undefined ? now.occupants : withFault(now.occupants, faultOf),
    });
    return {
      caption: captionOf(event, names),
      faultOf,
      answers: event.answers,
      draw: () => <Table {...moment} />,
    };
  });
};

export default view;

interface Moment {
  position: Position;
  occupants: Occupant[];
}

const withFault = (occupants: readonly Occupant[], seat: number): Occupant[] =>
  occupants.map((each, index) => (index + 1 === seat ? { ...each, trouble: "Faulted" } : each));

function Table({ position, occupants }: Moment): VNode {
  const { result, east } = position;
  return (
    <div class="stack mj-replay">
      <Board position={position} occupants={occupants} viewer={1} />
      {result && <Payout result={result} names={occupants.map(({ name }) => name)} east={east} />}
    </div>
  );
}

import { type CallRecord, type HandRecord, playAgain } from "cardroom/game";
import { play } from "./play.js";
import { showCard, showCards, showStacks } from "./stacks.js";
import type { Deal, GameEvent, Placing, RecordedEvent } from "./types.js";

export function handRecord(deal: Deal, calls: readonly CallRecord[]): HandRecord {
  const events: RecordedEvent[] = [];
  playAgain(
    (table, answers) => play(deal, table, (event) => events.push({ ...event, answers: answers() })),
    calls,
  );
  const { HighestFace, HandSize, MaxStackHeight, BullLimit } = deal.constants;
  return {
    opening: [
      ["Cards", `1 to ${HighestFace}, each with its bulls in brackets. A hand has ${HandSize}.`],
      ["Limits", `A stack holds ${MaxStackHeight}, and ${BullLimit} bulls end the game.`],
    ],
    columns: ["Turn", "Card", "Stack", "Takes", "Bulls"],
    align: "rrrlr",
    lines: linesOf(events),
    positions: events,
  };
}

function linesOf(events: readonly GameEvent[]): HandRecord["lines"] {
  let [round, turn] = [0, 0];
  return events.flatMap((event): HandRecord["lines"] => {
    switch (event.kind) {
      case "round":
        round = event.round;
        return [
          { remark: `Round ${round} starts with the stacks ${showStacks(event.stacks)}.` },
          ...event.hands.map((hand, index) => ({ remark: `Seat ${index + 1} holds ${showCards(hand)}.` })),
        ];
      case "fault":
        return [{ faultOf: event.seat }];
      case "reveal":
        turn = event.turn;
        return [];
      case "place": {
        const { seat, card, stack, points } = event;
        const cells = [`${round}.${turn}`, showCard(card), `${stack + 1}`, showTaking(event), `${points}`];
        return [{ seat, cells }];
      }
    }
  });
}

function showTaking({ taking, isStandIn }: Placing): string {
  const taken = taking && `${taking.bulls}, ${taking.reason === "full" ? "stack full" : "card too low"}`;
  return isStandIn ? `stand-in${taken ? `: ${taken}` : ""}` : (taken ?? "");
}

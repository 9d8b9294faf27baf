import { type CallRecord, type HandRecord, playAgain } from "cardroom/game";
import { at } from "../../../base/lists.js";
import { plural } from "../../../base/show.js";
import { showHand, showRow } from "../notation.js";
import { play } from "../play.js";
import { boardOf, opponentsOf } from "../rules/board.js";
import { copyHoldings } from "../rules/pieces.js";
import type { Board, Deal, Effect, Holdings, PlayerState, Step } from "../types.js";
import { deedOf, narrateEffect, narrateStep } from "./narration.js";
import { changesFrom, EMPTY_SEAT, type Position } from "./positions.js";

/** Most of a game shows in no call, so this plays it again and watches. */
export function handRecord(deal: Deal, calls: readonly CallRecord[]): HandRecord {
  const board = boardOf(deal);
  const recorder = new Recorder(board);
  playAgain((table, answers) => {
    board.watch = (event) => ("step" in event ? recorder.begin(event, answers()) : recorder.note(event));
    return play(deal, table, board);
  }, calls);
  recorder.finish();

  const limit = deal.maxTurns === null ? "" : `, for ${plural(deal.maxTurns, "turn")} at most`;
  return {
    opening: [
      ["Deck", `${plural(deal.deck.length, "card")}${limit}`],
      ["Hole", `${deal.wateringHole} at the start. Each move shows what it leaves there.`],
    ],
    columns: ["Hole", "Does"],
    align: "rl",
    lines: recorder.lines,
    positions: recorder.positions,
  };
}

/** A step is put into words as it begins, and written down when the next one shows that it is over. */
interface OpenStep extends Pick<
  Position,
  "caption" | "effects" | "actor" | "defender" | "faultOf" | "answers"
> {
  kind: Step["step"];
  /** Present if a player chose the step. */
  deed?: string;
}

class Recorder {
  readonly lines: HandRecord["lines"] = [];
  readonly positions: Position[] = [];
  private readonly bySeat: PlayerState[];
  private shown: Holdings[] = [];
  private turn = { turn: 0, startingSeat: 0 };
  private open: OpenStep | undefined;

  constructor(private readonly board: Board) {
    this.bySeat = board.players.toSorted((a, b) => a.seat - b.seat);
  }

  begin(step: Step, answers: number): void {
    this.finish();
    if (step.step === "turn") this.turn = { turn: step.number, startingSeat: at(this.board.players, 0).seat };
    this.open = {
      kind: step.step,
      caption: narrateStep(this.board, step),
      effects: [],
      answers,
      ...this.partsIn(step),
    };
  }

  note(effect: Effect): void {
    const sentence = narrateEffect(effect);
    if (sentence) this.open?.effects.push(sentence);
  }

  finish(): void {
    const { open } = this;
    this.open = undefined;
    if (!open || (open.kind === "traits" && open.effects.length === 0)) return;
    const { kind, deed, ...told } = open;
    const { wateringHole, deck } = this.board;
    const seats = this.bySeat.map(copyHoldings);
    const changes = seats.map((seat, index) => changesFrom(this.shown[index] ?? EMPTY_SEAT, seat));
    this.shown = seats;
    this.positions.push({ ...told, ...this.turn, wateringHole, deck: deck.length, changes });

    if (told.faultOf) this.lines.push({ faultOf: told.faultOf });
    else if (told.actor && deed) this.lines.push({ seat: told.actor.seat, cells: [`${wateringHole}`, deed] });
    else this.lines.push({ remark: told.caption });
    const details = [...told.effects, ...(kind === "turn" ? this.board.players.flatMap(inventoryOf) : [])];
    this.lines.push(...details.map((detail) => ({ remark: `  ${detail}` })));
  }

  private partsIn(step: Step): Partial<OpenStep> {
    if (!("player" in step)) return {};
    const { seat } = step.player;
    if (step.step === "removal") return { faultOf: seat };
    const deed = deedOf(this.board, step);
    if (step.step === "actions") return { actor: { seat }, deed };

    const { feeding, wasAsked } = step;
    const parts: Partial<OpenStep> = { actor: { seat }, ...(wasAsked && { deed }) };
    if (feeding.kind !== "pass") parts.actor = { seat, species: feeding.species };
    if (feeding.kind === "attack") {
      const owner = at(opponentsOf(this.board, step.player), feeding.opponent);
      parts.defender = { seat: owner.seat, species: feeding.defender };
    }
    return parts;
  }
}

const inventoryOf = ({ seat, bag, species, cards }: PlayerState): string[] => [
  `Seat ${seat}  bag ${bag}, species ${showRow(species)}`,
  `        cards ${showHand(cards)}`,
];

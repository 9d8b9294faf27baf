import type { Question, Random, Violation } from "cardroom/game";
import { at } from "../../../base/lists.js";
import { plural } from "../../../base/show.js";
import { showHolding, showMove } from "../notation.js";
import { isTile, KINDS, placeOf } from "../tiles.js";
import type { Move, Turn } from "../types.js";
import { illegalPlay, noPlay } from "./violations.js";

export const MOVE_FIELDS: readonly (keyof Move)[] = ["kind", "tile"];

const MOVE_FORM = '{ kind: "discard" or "kong", tile: a Tile such as "5B" }';

/** By their codes in the journal. */
const MOVES: readonly Move[] = (["discard", "kong"] as const).flatMap((kind) =>
  KINDS.map((tile) => ({ kind, tile })),
);

export class TurnQuestion implements Question<Move> {
  readonly routine = "TakeTurn";
  readonly args: readonly unknown[];

  constructor(
    readonly seat: number,
    private readonly turn: Turn,
    private readonly liveTiles: number,
  ) {
    this.args = [turn];
  }

  judge(reply: unknown): { answer: Move } | { violation: Violation } {
    const { kind, tile } = (reply ?? {}) as Partial<Record<keyof Move, unknown>>;
    if ((kind !== "discard" && kind !== "kong") || !isTile(tile)) return noPlay(reply, "a move", MOVE_FORM);
    const move: Move = { kind, tile };
    if (this.allows(move)) return { answer: move };
    const legal = MOVES.filter((each) => this.allows(each));
    return illegalPlay(this.objectionTo(move), legal.map(showMove), showMove(move));
  }

  defaultAnswer(): Move {
    const { drawn, tiles } = this.turn;
    return { kind: "discard", tile: drawn ?? at(tiles, tiles.length - 1) };
  }

  randomAnswer(random: Random): Move {
    const { kongs, tiles } = this.turn;
    return kongs.length > 0 && random.below(2) === 0
      ? { kind: "kong", tile: random.pick(kongs) }
      : { kind: "discard", tile: random.pick(tiles) };
  }

  encode({ kind, tile }: Move): number[] {
    return [placeOf(tile) + (kind === "kong" ? KINDS.length : 0)];
  }

  decode(next: () => number): Move {
    const move = at(MOVES, next());
    if (!this.allows(move)) throw new RangeError(`The player ${this.objectionTo(move)}`);
    return move;
  }

  describeTable(): string {
    const { drawn } = this.turn;
    const draw = drawn ? `had just drawn ${drawn}` : "had not drawn";
    return `The player held ${showHolding(this.turn)}, and ${draw}. The live wall had ${plural(this.liveTiles, "tile")}.`;
  }

  private allows({ kind, tile }: Move): boolean {
    return (kind === "kong" ? this.turn.kongs : this.turn.tiles).includes(tile);
  }

  private objectionTo({ kind, tile }: Move): string {
    const { tiles, sets } = this.turn;
    if (kind === "discard") {
      const isDeclared = sets.some((set) => set.tiles.includes(tile));
      return `discarded ${tile}, which it ${isDeclared ? "holds only in a declared set" : "does not hold"}`;
    }
    const held = tiles.filter((each) => each === tile).length;
    return this.liveTiles === 0
      ? `declared a kong of ${tile}, but no kong is allowed once the live wall is empty`
      : `declared a kong of ${tile} with ${held} concealed, but that takes four, or one and an exposed pung`;
  }
}

// The host supplies these constants when a game starts. Their values may differ from game to game.

/** The faces run from 1 to this: 104 in the standard game. */
export declare const HighestFace: number;
/** The cards in a hand, and so the turns in a round: 10 in the standard game. */
export declare const HandSize: number;
/** 4 in the standard game. */
export declare const StackCount: number;
/** A card that comes to a stack of so many takes them: 5 in the standard game. */
export declare const MaxStackHeight: number;
/** The game ends after the round in which someone reaches so many bulls: 66 in the standard game. */
export declare const BullLimit: number;

/** A face bears the same bulls all through one game, and other bulls in the next. */
export interface Card {
  face: number;
  bulls: number;
}

/** One card or more, with the top card last. */
export type Stack = Card[];

/** The routines that a player's main module exports. */
export interface Player {
  /** A round begins with this hand, which is in no order. Keep it, since it is not told again. */
  StartRound: (Hand: Card[]) => void;
  /** All players choose at once. Return a card that is still in your hand. */
  TakeTurn: (Stacks: Stack[]) => Card;
  /** The card that you just played is below every top. Return the stack that you take, as it is. */
  ChooseStack: (Stacks: Stack[]) => Stack;
}

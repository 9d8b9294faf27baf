// The host supplies these constants when a game starts. Their values may differ from game to game.

/** The number that earns rewards: 7 in the standard game. From 2 to 9, and below the base. */
export declare const GameSpecialNum: number;
/** The base in which the table total is written: 10 in the standard game. At most 16. */
export declare const GameNumRepBase: number;
export declare const MaxNumPlayers: number;
export declare const MaxNumSymbols: number;
export declare const MaxNumSuits: number;
export declare const MaxNumColors: number;

/** What `PlayCard` returns. */
export interface Play {
  CardSymbol: string;
  CardSuit: string;
  /** The value that the card counts: one of the two that its symbol permits. */
  ScoreValue: number;
  /** The total of all cards on the table, this one included. */
  TableScore: number;
  /** What that total earns; 0 if nothing. */
  Reward: number;
}

/** The routines that a player's main module exports. */
export interface Player {
  /** Comes first. Players count from 1, and player 1 leads. */
  InitGame: (NumberOfPlayers: number, PlayerID: number) => void;
  /** The two values, perhaps equal, that cards with this symbol may count from now on. */
  InitScoreValues: (CardSymbol: string, ScoreValue1: number, ScoreValue2: number) => void;
  InitSuitColor: (CardSuit: string, CardColor: string) => void;
  /** From now on, the rewards for a total that is divisible by the special number, holds its digit, or both. */
  InitRewardPoints: (RewardPoints1: number, RewardPoints2: number, RewardPoints3: number) => void;
  DealToPlayer: (CardSymbol: string, CardSuit: string) => void;
  DealToTable: (CardSymbol: string, CardSuit: string, ScoreValue: number) => void;
  PlayCard: () => Play;
  /** A card was played. The player may or may not be told of its own plays. */
  InformPlay: (PlayerID: number, CardSymbol: string, CardSuit: string, ScoreValue: number) => void;
}

// For those who write a player of a built-in game with the package installed.
export type {
  Actions as EvolutionActions,
  Feeding as EvolutionFeeding,
  Player as EvolutionPlayer,
} from "./evolution/EvolutionParam.js";
export type {
  Claim as MahjongClaim,
  Move as MahjongMove,
  Player as MahjongPlayer,
  Tile as MahjongTile,
} from "./mahjong/MahjongParam.js";
export type { Card as NimmtCard, Player as NimmtPlayer, Stack as NimmtStack } from "./nimmt/NimmtParam.js";
export type { Play as SevensPlay, Player as SevensPlayer } from "./sevens/MCPParam.js";

import { evolutionView } from "./evolution/view.js";
import type { GameView } from "./game-view.js";
import { mahjongView } from "./mahjong/view.js";
import { nimmtView } from "./nimmt/view.js";
import { sevensView } from "./sevens/view.js";

export const GAME_VIEWS: Record<string, GameView> = {
  sevens: sevensView,
  nimmt: nimmtView,
  evolution: evolutionView,
  mahjong: mahjongView,
};

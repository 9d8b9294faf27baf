// League 1 joins the parts that its teams wrote. The main module only passes their routines on.
import * as Strategy from "./L01Strategy";

export { DealToPlayer, DealToTable, InformPlay, InitGame, InitScoreValues, InitSuitColor } from "./L01Table";
export { InitRewardPoints } from "./L01Rewards";

export const PlayCard = Strategy.playCard;

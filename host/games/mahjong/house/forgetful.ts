import type { Player } from "../types.js";

const ignore = (): void => undefined;

/** The notifications of a player that needs no more than each question tells it. */
export const FORGETFUL: Pick<Player, "StartHand" | "Inform" | "EndHand"> = {
  StartHand: ignore,
  Inform: ignore,
  EndHand: ignore,
};

/**
 * 6 Nimmt!, a game of dodging bulls.
 *
 * Each round deals ten cards to each player and starts four stacks. In a turn all choose a card at once, and
 * the cards are placed in rising order, each on the stack whose top is the nearest below it. Whoever brings a
 * sixth card to a stack, or a card below every top, takes a stack and its bulls. After the round in which someone
 * reaches 66 bulls, the fewest win. docs/nimmt.md has the whole rules.
 */
import type { Game } from "../../engine/game.js";
import { constantsOf, deal } from "./dealer.js";
import { handRecord } from "./hand-record.js";
import { play } from "./play.js";
import { CARD_FIELDS } from "./questions.js";
import { type Rules, rulesSchema, seatRange, STANDARD_RULES } from "./rules.js";
import { SCENARIOS } from "./scenarios.js";
import { shrink } from "./shrink.js";
import type { Deal } from "./types.js";
import { wire } from "./wire.js";

export const nimmt: Game<Rules, Deal> = {
  name: "nimmt",
  title: "6 Nimmt!",
  rulesVersion: 1,
  module: {
    routines: [
      { name: "StartRound", answers: false },
      { name: "TakeTurn", answers: true, fields: CARD_FIELDS },
      { name: "ChooseStack", answers: true },
    ],
    parameterModule: "NimmtParam",
    parameters: Object.keys(constantsOf(STANDARD_RULES)),
    embeddedConstants: {
      66: "BullLimit from NimmtParam",
      104: "HighestFace from NimmtParam",
      105: "HighestFace + 1, from NimmtParam",
    },
  },
  housePlayers: ["random", "simple", "strong"],
  defaults: { tableSizes: [2, 3, 4, 5, 6, 7, 8, 9, 10], deals: 2000 },
  wins: "fewest-points",
  rulesSchema,
  scenarios: SCENARIOS,
  wire,
  seatRange,
  deal,
  parameters: ({ constants }) => constants,
  play,
  shrink,
  handRecord,
};

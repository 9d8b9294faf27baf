/**
 * 6 Nimmt!, a game of dodging bulls.
 *
 * Each round deals ten cards to each player and starts four stacks. In a turn all choose a card at once, and
 * the cards are placed in rising order, each on the stack whose top is the nearest below it. Whoever brings a
 * sixth card to a stack, or a card below every top, takes a stack and its bulls. After the round in which someone
 * reaches 66 bulls, the fewest win. docs/nimmt.md has the whole rules.
 */
import { defineGame } from "cardroom/game";
import { deal } from "./dealer.js";
import { handRecord } from "./hand-record.js";
import { play } from "./play.js";
import { CARD_FIELDS } from "./questions.js";
import { rulesSchema, seatRange } from "./rules.js";
import { SCENARIOS } from "./scenarios.js";
import { shrink } from "./shrink.js";
import { wire } from "./wire.js";

export default defineGame({
  name: "nimmt",
  title: "6 Nimmt!",
  answerFields: { TakeTurn: CARD_FIELDS },
  embeddedConstants: {
    66: "BullLimit from NimmtParam",
    104: "HighestFace from NimmtParam",
    105: "HighestFace + 1, from NimmtParam",
  },
  defaults: { tableSizes: [2, 3, 4, 5, 6, 7, 8, 9, 10], deals: 2000 },
  wins: "fewest-points",
  rules: rulesSchema,
  scenarios: SCENARIOS,
  wire,
  live: false,
  seats: seatRange,
  deal: ({ rules, seats, random }) => deal(rules, seats, random),
  constants: ({ constants }) => constants,
  play,
  shrink,
  handRecord,
});

/**
 * Sevens, an adding game.
 *
 * The dealer announces two values for each symbol and three rewards, deals equal hands, and starts the table
 * with a card. In turn, each player adds one card to the table at one of its two values, and reports the new
 * total and what it earns: reward 1 if the total is divisible by 7, reward 2 if it is written with a 7,
 * reward 3 alone if both. When the hands are empty, the highest sum of rewards wins.
 * docs/sevens.md has the whole rules.
 */
import { defineGame } from "cardroom/game";
import { deal } from "./dealer.js";
import { handRecord } from "./hand-record.js";
import { live } from "./live.js";
import { play } from "./play.js";
import { rulesSchema, seatRange } from "./rules.js";
import { SCENARIOS } from "./scenarios/index.js";
import { shrink } from "./shrink.js";
import { PLAY_FIELDS } from "./turn.js";

export default defineGame({
  name: "sevens",
  title: "Sevens",
  answerFields: { PlayCard: PLAY_FIELDS },
  embeddedConstants: {
    7: "GameSpecialNum from MCPParam",
    10: "GameNumRepBase from MCPParam",
    13: "the number of symbols that InitScoreValues announces",
    16: "MaxNumSymbols from MCPParam",
    19: "MaxNumPlayers from MCPParam",
    52: "the announced symbols times the announced suits",
  },
  defaults: { tableSizes: [2, 3, 4, 5, 6, 7, 8, 9], deals: 5000 },
  rules: rulesSchema,
  scenarios: SCENARIOS,
  live,
  seats: seatRange,
  deal: ({ rules, seats, random }) => deal(rules, seats, random),
  constants: ({ constants }) => constants,
  play,
  shrink,
  handRecord,
});

/**
 * Sevens, an adding game.
 *
 * The dealer announces two values for each symbol and three rewards, deals equal hands, and starts the table
 * with a card. In turn, each player adds one card to the table at one of its two values, and reports the new
 * total and what it earns: reward 1 if the total is divisible by 7, reward 2 if it is written with a 7,
 * reward 3 alone if both. When the hands are empty, the highest sum of rewards wins.
 * docs/sevens.md has the whole rules.
 */
import type { Game } from "../../engine/game.js";
import { constantsOf, deal } from "./dealer.js";
import { handRecord } from "./hand-record.js";
import { live } from "./live.js";
import { play } from "./play.js";
import { type Rules, rulesSchema, seatRange, STANDARD_RULES } from "./rules.js";
import { SCENARIOS } from "./scenarios/index.js";
import { shrink } from "./shrink.js";
import { PLAY_FIELDS } from "./turn.js";
import type { Deal } from "./types.js";

export const sevens: Game<Rules, Deal> = {
  name: "sevens",
  title: "Sevens",
  rulesVersion: 1,
  module: {
    routines: [
      { name: "InitGame", answers: false },
      { name: "InitScoreValues", answers: false },
      { name: "InitSuitColor", answers: false },
      { name: "InitRewardPoints", answers: false },
      { name: "DealToPlayer", answers: false },
      { name: "DealToTable", answers: false },
      { name: "PlayCard", answers: true, fields: PLAY_FIELDS },
      { name: "InformPlay", answers: false },
    ],
    parameterModule: "MCPParam",
    parameters: Object.keys(constantsOf(STANDARD_RULES)),
    embeddedConstants: {
      7: "GameSpecialNum from MCPParam",
      10: "GameNumRepBase from MCPParam",
      13: "the number of symbols that InitScoreValues announces",
      16: "MaxNumSymbols from MCPParam",
      19: "MaxNumPlayers from MCPParam",
      52: "the announced symbols times the announced suits",
    },
  },
  housePlayers: ["random", "greedy", "strong"],
  defaults: { tableSizes: [2, 3, 4, 5, 6, 7, 8, 9], deals: 5000 },
  wins: "most-points",
  rulesSchema,
  scenarios: SCENARIOS,
  live,
  seatRange,
  deal,
  parameters: ({ constants }) => constants,
  play,
  shrink,
  handRecord,
};

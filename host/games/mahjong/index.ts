/**
 * Chinese Classical Mahjong, a game of collecting sets of tiles.
 *
 * Four players hold thirteen tiles each. In turn they draw one and discard one, and a discard may be claimed to
 * finish a set. The first to hold four sets and a pair wins the hand, and all three others pay its score. The
 * winds move on after each win, and after sixteen wins the highest total is first.
 * docs/mahjong.md has the whole rules.
 */
import type { Game } from "../../engine/game.js";
import { handRecord } from "./hand-record.js";
import { live } from "./live.js";
import { play } from "./play.js";
import { CLAIM_FIELDS } from "./questions/claim.js";
import { MOVE_FIELDS } from "./questions/turn.js";
import { SCENARIOS } from "./scenarios/index.js";
import { constantsOf, deal, type Rules, rulesSchema, STANDARD_RULES } from "./settings.js";
import { shrink } from "./shrink.js";
import { SEATS } from "./tiles.js";
import type { Deal } from "./types.js";

export const mahjong: Game<Rules, Deal> = {
  name: "mahjong",
  title: "Mahjong",
  rulesVersion: 1,
  module: {
    routines: [
      { name: "StartHand", answers: false },
      { name: "Inform", answers: false },
      { name: "TakeTurn", answers: true, fields: MOVE_FIELDS },
      { name: "ClaimTile", answers: true, fields: CLAIM_FIELDS },
      { name: "EndHand", answers: false },
    ],
    parameterModule: "MahjongParam",
    parameters: Object.keys(constantsOf(STANDARD_RULES)),
    // 1000 and 64 have too many innocent uses to warn of.
    embeddedConstants: {},
  },
  housePlayers: ["random", "simple", "strong"],
  // A game is sixteen hands or more. Thirty deals are the fewest that give sound intervals.
  defaults: { tableSizes: [SEATS], deals: 30, trialsPerTableSize: 1 },
  wins: "most-points",
  rulesSchema,
  scenarios: SCENARIOS,
  live,
  seatRange: () => ({ min: SEATS, max: SEATS }),
  deal,
  parameters: ({ limit, walls }) => constantsOf({ limit, hands: walls.length }),
  play,
  shrink,
  handRecord,
};

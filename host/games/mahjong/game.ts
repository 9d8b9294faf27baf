/**
 * Chinese Classical Mahjong, a game of collecting sets of tiles.
 *
 * Four players hold thirteen tiles each. In turn they draw one and discard one, and a discard may be claimed to
 * finish a set. The first to hold four sets and a pair wins the hand, and all three others pay its score. The
 * winds move on after each win, and after sixteen wins the highest total is first.
 * docs/mahjong.md has the whole rules.
 */
import { defineGame } from "cardroom/game";
import { handRecord } from "./hand-record.js";
import { live } from "./live.js";
import { play } from "./play.js";
import { CLAIM_FIELDS } from "./questions/claim.js";
import { MOVE_FIELDS } from "./questions/turn.js";
import { SCENARIOS } from "./scenarios/index.js";
import { constantsOf, deal, rulesSchema } from "./settings.js";
import { shrink } from "./shrink.js";
import { SEATS } from "./tiles.js";

export default defineGame({
  name: "mahjong",
  title: "Mahjong",
  answerFields: { TakeTurn: MOVE_FIELDS, ClaimTile: CLAIM_FIELDS },
  // 1000 and 64 have too many innocent uses to warn of.
  embeddedConstants: {},
  // A game is sixteen hands or more. Thirty deals are the fewest that give sound intervals.
  defaults: { tableSizes: [SEATS], deals: 30, trialsPerTableSize: 1 },
  rules: rulesSchema,
  scenarios: SCENARIOS,
  live,
  seats: { min: SEATS, max: SEATS },
  deal: ({ rules, seats, random }) => deal(rules, seats, random),
  constants: ({ limit, walls }) => constantsOf({ limit, hands: walls.length }),
  play,
  shrink,
  handRecord,
});

/**
 * Evolution, a game of species that compete for food.
 *
 * In each turn the players draw cards, give one each to the watering hole, and spend others on new species,
 * population, body size and traits. Then they take turns to feed: vegetarians from the hole, and carnivores by
 * attacking. What is not fed starves, and what was eaten goes into its owner's bag. When the deck runs short, the
 * highest sum of bag, population and traits wins.
 * docs/evolution.md has the whole rules.
 */
import { defineGame } from "cardroom/game";
import { play } from "./play.js";
import { ACTIONS, FEEDING } from "./questions/answers.js";
import { handRecord } from "./record/hand-record.js";
import { CONSTANTS, SEATS } from "./rules/pieces.js";
import { SCENARIOS } from "./scenarios/index.js";
import { deal, rulesSchema } from "./settings.js";
import { shrink } from "./shrink.js";
import { wire } from "./wire/wire.js";

export default defineGame({
  name: "evolution",
  title: "Evolution",
  answerFields: { ChooseActions: ACTIONS.fields, Feed: FEEDING.fields },
  // The wire cannot announce a constant, so none ever changes, and writing one out does no harm.
  embeddedConstants: {},
  // With seven or eight players, the deck seldom lasts for more than three turns.
  defaults: { tableSizes: [3, 4, 5, 6], deals: 1000 },
  rules: rulesSchema,
  scenarios: SCENARIOS,
  wire,
  live: false,
  seats: SEATS,
  deal: ({ rules, seats, random }) => deal(rules, seats, random),
  constants: () => CONSTANTS,
  play,
  shrink,
  handRecord,
});

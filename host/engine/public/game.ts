// "cardroom/game". Stored games call this for ever, so nothing here may change or go. Export little.
export { type Choice, choose, chooseAll } from "./choose.js";
export { defineGame } from "./definition.js";
export type { Example, GameDefinition, HandRecord, Scenario, SeatRange, Trial } from "./definition.js";
export type { LivePlay } from "./live.js";
export { playAgain } from "./play-again.js";
export { Random } from "./random.js";
export { ask, askAll } from "./table.js";
export type { Call, CallRecord, Playing, Question, Table, Violation } from "./table.js";
export type { Breach, Exchange, Heard, Listener, Wire } from "./wire.js";

import type { LivePlay } from "cardroom/game";
import { STANDARD_RULES } from "./settings.js";
import { SEATS } from "./tiles.js";
import type { TableEvent } from "./types.js";

const MOVES: readonly TableEvent["kind"][] = ["discard", "claim", "kong"];
const NOTIFICATIONS = ["StartHand", "Inform", "EndHand"];

export const live: LivePlay = {
  computer: "strong",
  tableSizes: [SEATS],
  choices: [
    { key: "limit", label: "Score limit", recommended: [STANDARD_RULES.limit, 500, 2000, 5000] },
    { key: "hands", label: "Most hands", recommended: [STANDARD_RULES.hands, 1, 4, 16] },
  ],
  // Not ClaimTile, which is asked only of a seat that holds the tiles for a claim.
  openQuestions: ["TakeTurn"],

  pauseAfter({ routine, args: [told] }) {
    if (routine === "EndHand") return "rest";
    return routine === "Inform" && MOVES.includes((told as TableEvent).kind) ? "moment" : undefined;
  },

  recap(calls) {
    const start = calls.findLastIndex(({ routine }) => routine === "StartHand");
    return calls
      .slice(Math.max(start, 0))
      .filter(({ routine }) => NOTIFICATIONS.includes(routine))
      .map(({ routine, args }) => ({ routine, args }));
  },
};

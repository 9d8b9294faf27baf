import type { Scenario } from "../../game.js";
import { deal, STANDARD_RULES } from "../settings.js";
import { SEATS } from "../tiles.js";
import type { Deal } from "../types.js";

export const SCENARIOS: readonly Scenario<Deal>[] = [
  {
    name: "every-seat",
    games: SEATS,
    summary: "One hand in each of the four seats.",
    trial: (index, random) => ({
      deal: deal({ ...STANDARD_RULES, hands: 1 }, SEATS, random),
      seats: SEATS,
      seat: index + 1,
    }),
  },
];

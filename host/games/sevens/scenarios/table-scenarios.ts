import { inTurn } from "../../../base/lists.js";
import { scenario } from "./trials.js";

export const TABLE_SCENARIOS = [
  scenario("table-sizes", 18, "Every table size from two to MaxNumPlayers.", (random, index) => ({
    seats: index + 2,
    seat: index % 2 === 0 ? index + 2 : random.between(1, index + 2),
  })),

  scenario("every-seat", 19, "Every seat at the largest table.", (_random, index) => ({
    seats: 19,
    seat: index + 1,
  })),

  scenario("one-card-hands", 8, "Hands of a single card.", () => ({ handSize: 1 })),

  scenario(
    "undealt-cards",
    8,
    "Most of the deck stays undealt. Only DealToPlayer tells the size of a hand.",
    (random) => ({
      handSize: random.between(2, 4),
    }),
  ),

  scenario(
    "many-table-cards",
    8,
    "Up to 48 cards start on the table, and all of them count.",
    (_random, index) => ({
      tableCards: inTurn([2, 3, 4, 6, 12, 24, 36, 48], index),
    }),
  ),

  scenario("told-of-own-play", 8, "InformPlay also reports the player's own plays.", () => ({
    informSelf: true,
  })),

  scenario("not-told-of-own-play", 8, "InformPlay reports only the others' plays.", () => ({
    informSelf: false,
  })),

  scenario(
    "cards-before-values",
    6,
    "Cards are dealt before values, colours and rewards are announced.",
    () => ({
      order: "cards-first",
    }),
  ),

  scenario("mixed-order", 10, "After InitGame, cards and announcements come in any order.", () => ({
    order: "mixed",
  })),

  scenario("more-cards-to-hands", 10, "Cards are dealt to the hands during play.", (random) => ({
    duringPlay: ["cards-to-hands"],
    handSize: random.between(1, 4),
  })),

  scenario("more-cards-to-table", 8, "Cards are dealt to the table during play.", () => ({
    duringPlay: ["cards-to-table"],
  })),

  scenario(
    "changed-values",
    12,
    "Values change during play. Cards on the table keep what they counted.",
    () => ({
      duringPlay: ["values"],
    }),
  ),

  scenario("changed-rewards", 16, "Rewards change during play.", () => ({
    duringPlay: ["rewards"],
    handSize: 8,
  })),
];

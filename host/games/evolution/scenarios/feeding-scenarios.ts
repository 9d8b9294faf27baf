import { times } from "../../../base/lists.js";
import type { Random } from "cardroom/game";
import type { Species } from "../types.js";
import { arranged, species } from "./arrange.js";

/** It has more fat than it can eat, so some stays stored. */
function wellStocked(random: Random): Species {
  const body = random.between(5, 6);
  return { ...species(1, body, "fat-tissue"), fatFood: body - random.below(2) };
}

export const FEEDING_SCENARIOS = [
  arranged(
    "fed-species",
    6,
    "A species whose food equals its population can neither eat nor attack.",
    (random) => {
      const fed = (...traits: Species["traits"]): Species => {
        const size = random.between(1, 5);
        return { ...species(size, size, "fat-tissue", ...traits), fatFood: size };
      };
      const hungry = times(2, () => species(random.between(2, 5), random.below(6)));
      return { own: random.shuffled([fed(), fed("carnivore"), ...hungry]) };
    },
  ),

  arranged(
    "no-prey",
    6,
    "A hungry carnivore may have nothing to attack, and still cannot eat plants.",
    (random) => ({
      own: random.shuffled([
        species(random.between(1, 6), random.below(6), "carnivore"),
        ...times(2, () => species(random.between(2, 4), random.below(6))),
      ]),
      others: times(2, () => [species(2, 2, "climbing")]),
    }),
  ),

  arranged(
    "stored-fat",
    6,
    "Fat that is already stored takes up room: a body holds only so much.",
    (random) => ({
      own: times(3, () => wellStocked(random)),
    }),
  ),

  arranged(
    "no-room-for-fat",
    4,
    "Fat-tissue on a body of 0 has no room, and to store 0 is illegal.",
    (random) => ({
      own: times(3, () => species(random.between(2, 4), 0, "fat-tissue")),
    }),
  ),

  arranged(
    "low-watering-hole",
    6,
    "The watering hole holds less than a species has room to store.",
    (random) => ({
      // One token of fat feeds each, so that storing is all that is left to do.
      own: times(2, () => ({ ...species(1, random.between(5, 6), "fat-tissue"), fatFood: 1 })),
      wateringHole: random.between(3, 4),
      cards: ({ food, trait }) => food === 0 && trait !== "carnivore",
    }),
  ),

  arranged(
    "famine",
    4,
    "The watering hole is empty, so nobody feeds. All species die out, and a new one is given.",
    (random) => ({
      own: times(random.between(2, 4), () => species(random.between(1, 6), random.below(6))),
      wateringHole: 0,
      cards: ({ food }) => food < 0,
      turns: 2,
    }),
  ),
];

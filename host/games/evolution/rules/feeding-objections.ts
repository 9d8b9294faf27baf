// Which feedings the rules forbid, and why.
import { plural } from "../../../base/show.js";
import type { Feeding, Objection, Row, Situation, Species } from "../types.js";
import { attackOn, defenceAgainst } from "./defences.js";
import { noSuch } from "./no-such.js";
import { has, isHungry, roomForFat } from "./pieces.js";

type Of<Kind> = Extract<Feeding, { kind: Kind }>;

export function objectionToFeeding(
  { species: own, wateringHole }: Situation,
  others: readonly Row[],
  feeding: Feeding,
): Objection | undefined {
  if (feeding.kind === "pass") return undefined;
  const index = feeding.species;
  const species = own[index];
  if (!species) return noSuch("species", index, own.length, `fed species ${index}`, "its row");
  switch (feeding.kind) {
    case "eat":
      return objectionToMeal(species, `had species ${index} eat`, false);
    case "store":
      return objectionToStoring(species, wateringHole, feeding);
    case "attack":
      return (
        objectionToMeal(species, `attacked with species ${index}`, true) ??
        objectionToTarget(species, others, feeding)
      );
  }
}

function objectionToMeal(species: Species, deed: string, isMeat: boolean): Objection | undefined {
  if (has(species, "carnivore") !== isMeat) {
    return {
      message: `${deed}, but ${isMeat ? "only a carnivore can attack" : "a carnivore must attack to eat"}`,
      expected: `a species ${isMeat ? "with" : "without"} carnivore`,
      actual: traitsOf(species),
    };
  }
  if (isHungry(species)) return undefined;
  return {
    message: `${deed}, but that species is not hungry`,
    expected: "a species whose food is below its population",
    actual: `food ${species.food} and population ${species.population}`,
  };
}

function objectionToStoring(
  species: Species,
  wateringHole: number,
  { species: index, tokens }: Of<"store">,
): Objection | undefined {
  const deed = `stored ${plural(tokens, "token")} on species ${index}`;
  if (!has(species, "fat-tissue")) {
    const expected = "a species with fat-tissue";
    return { message: `${deed}, which has no fat-tissue`, expected, actual: traitsOf(species) };
  }
  const room = roomForFat(species);
  const most = Math.min(room, wateringHole);
  const because = (reason: string): Objection => ({
    message: `${deed}, but ${reason}`,
    expected: most === 0 ? "a species with room for fat" : most === 1 ? "1 token" : `1 to ${most} tokens`,
    actual: plural(tokens, "token"),
  });
  if (!Number.isInteger(tokens) || tokens < 1) return because("it must store a whole number from 1");
  if (tokens > room) {
    return because(`a body of ${species.body} with ${species.fatFood} already stored has room for ${room}`);
  }
  return tokens > wateringHole ? because(`the watering hole holds only ${wateringHole}`) : undefined;
}

function objectionToTarget(
  attacker: Species,
  others: readonly Row[],
  { species, opponent, defender }: Of<"attack">,
): Objection | undefined {
  const row = others[opponent];
  if (!row) return noSuch("opponent", opponent, others.length, `attacked opponent ${opponent}`, "it");
  const target = `species ${defender} of opponent ${opponent}`;
  if (!row[defender]) return noSuch("species", defender, row.length, `attacked ${target}`, "that opponent");

  const attack = attackOn(row, defender, attacker);
  const defence = defenceAgainst(attack);
  return (
    defence && {
      message: `attacked ${target} with species ${species}, but ${defence.trait} blocks that: ${defence.reason(attack)}`,
      expected: "a defender that no trait protects from this attacker",
      actual: `${target}, protected by ${defence.trait}`,
    }
  );
}

const traitsOf = ({ traits }: Species): string => `a species with ${traits.join(", ") || "no traits"}`;

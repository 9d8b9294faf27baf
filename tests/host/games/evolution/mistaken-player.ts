// A correct player that knows the rules by itself, in parts that a test can swap for mistaken ones.
import type { Feeding, Player, Situation, Species } from "../../../../host/games/evolution/types.js";

export const has = (species: Species | undefined, trait: string) => species?.traits.includes(trait) ?? false;

export const CORRECT = {
  climbing: (hunter, prey) => has(prey, "climbing") && !has(hunter, "climbing"),
  burrowing: (_hunter, prey) => has(prey, "burrowing") && prey.food === prey.population,
  herding: (hunter, prey) => has(prey, "herding") && hunter.population <= prey.population,
  hardShell: (hunter, prey) =>
    has(prey, "hard-shell") &&
    hunter.body + (has(hunter, "pack-hunting") ? hunter.population : 0) < prey.body + 4,
  symbiosis: (_hunter, prey, _left, right) => has(prey, "symbiosis") && right?.body > prey.body,
  warningCall: (hunter, _prey, left, right) =>
    (has(left, "warning-call") || has(right, "warning-call")) && !has(hunter, "ambush"),
  ignoresDefences: (_hunter) => false,
  isHungry: ({ food, population }) => food < population,
  grazes: (species) => !has(species, "carnivore"),
  tokens: ({ body, fatFood }, wateringHole) => Math.min(body - fatFood, wateringHole),
  fewestTokens: 1,
  opponents: (others, _before, _after) => others,
  withoutPrey: (_species): Feeding[] => [],
  /** How much it likes a prey. Of equals, it takes the first. */
  taste: (_prey, _place) => 0,
  actions: (_situation, _before, _after) => ({ foodCard: 0 }),
};

export function playerWith(changes: Partial<typeof CORRECT>): Player {
  const parts = { ...CORRECT, ...changes };
  const defences = [
    parts.climbing,
    parts.burrowing,
    parts.herding,
    parts.hardShell,
    parts.symbiosis,
    parts.warningCall,
  ];
  let atStart: Situation;
  let order: [before: Species[][], after: Species[][]];

  function attacks(hunter: Species, species: number, others: Species[][]): Feeding[] {
    const targets = parts
      .opponents(others, ...order)
      .flatMap((row, opponent) => row.map((prey, defender) => ({ row, prey, opponent, defender })))
      .filter(
        ({ row, prey, defender }) =>
          parts.ignoresDefences(hunter) ||
          !defences.some((blocks) => blocks(hunter, prey, row[defender - 1], row[defender + 1])),
      )
      .map((target, place) => ({ ...target, liking: parts.taste(target.prey, place) }))
      .sort((a, b) => b.liking - a.liking);
    if (targets.length === 0) return parts.withoutPrey(species);
    return targets.map(({ opponent, defender }) => ({ kind: "attack", species, opponent, defender }));
  }

  function feedings(own: Species, species: number, wateringHole: number, others: Species[][]): Feeding[] {
    const tokens = parts.tokens(own, wateringHole);
    const meals = parts.grazes(own) ? [{ kind: "eat", species }] : attacks(own, species, others);
    return [
      ...(parts.isHungry(own) ? meals : []),
      ...(has(own, "fat-tissue") && tokens >= parts.fewestTokens ? [{ kind: "store", species, tokens }] : []),
    ];
  }

  return {
    StartTurn: (situation) => void (atStart = situation),
    ChooseActions: (...shown) => parts.actions(atStart, ...(order = shown)),
    Feed({ species, wateringHole }, others) {
      const all = species.flatMap((own, index) => feedings(own, index, wateringHole, others));
      return all.find(({ kind }) => kind === "store") ?? all[0] ?? { kind: "pass" };
    },
  };
}

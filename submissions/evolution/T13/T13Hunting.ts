import { HardShellMargin, type Species } from "EvolutionParam";

export interface Target {
  opponent: number;
  defender: number;
  worth: number;
}

export function targetsOf(hunter: Species, others: Species[][]): Target[] {
  return others.flatMap((row, opponent) =>
    row.flatMap((prey, defender) =>
      canAttack(hunter, row, defender) ? [{ opponent, defender, worth: worthOf(prey) }] : [],
    ),
  );
}

function worthOf({ population, traits }: Species): number {
  if (traits.includes("horns")) return 0;
  return population === 1 ? 1 + traits.length : 1;
}

function canAttack(hunter: Species, row: Species[], place: number): boolean {
  const prey = row[place];
  const isWarned = row.some(
    ({ traits }, other) => Math.abs(other - place) === 1 && traits.includes("warning-call"),
  );
  if (isWarned && !hunter.traits.includes("ambush")) return false;

  const pack = hunter.traits.includes("pack-hunting") ? hunter.population : 0;
  return prey.traits.every((trait) => {
    switch (trait) {
      case "burrowing":
        return prey.food < prey.population;
      case "climbing":
        return hunter.traits.includes("climbing");
      case "hard-shell":
        return hunter.body + pack - prey.body >= HardShellMargin;
      case "herding":
        return hunter.population > prey.population;
      case "symbiosis":
        return place === row.length - 1 || row[place + 1].body <= prey.body;
      default:
        return true;
    }
  });
}

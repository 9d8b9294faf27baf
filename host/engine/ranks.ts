import type { Game } from "./game.js";

/** Equal points share a rank (1, 2, 2, 4). Seats that faulted share the rank below all others. */
export function rankSeats(
  points: readonly number[],
  faulted: readonly boolean[],
  wins: Game["wins"],
): number[] {
  const sound = points.filter((_, index) => !faulted[index]);
  return points.map((own, index) => {
    if (faulted[index]) return sound.length + 1;
    return 1 + sound.filter((other) => (wins === "most-points" ? other > own : other < own)).length;
  });
}

import type { GameTestResult } from "../../api/test-game.js";
import { showScore } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import type { SeatScores } from "../../contest/game-test/seat-advantage.js";
import { showMistake } from "../../engine/game-error.js";
import { bold, columns, green, grid, lines, paragraphs, red, safeLine } from "../text.js";
import { showDiagnostic } from "./check.js";

const CHECKS: Record<GameTestResult["checks"][number]["name"], string> = {
  rules: "The rules end, keep to Player, and play the same again",
  scenarios: "Qualification's trials can be played",
  examples: "The examples in *.test.ts come out as written",
  players: "The starter and the house players qualify",
};

export function showGameTest(folder: string, result: GameTestResult): string {
  const { game, passed, diagnostics, checks, mistake, seats, house } = result;
  const rows = checks
    .filter(({ games }) => games > 0)
    .map(({ name, games }) => [CHECKS[name], plural(games, "game")]);
  return paragraphs(
    ...diagnostics.map(showDiagnostic),
    lines(
      ...columns(rows, "lr").map((row) => `${green("pass")}  ${row}`),
      mistake && `${red("FAIL")}  ${safeLine(showMistake(mistake))}`,
    ),
    seats && showSeats(seats),
    house &&
      lines(
        bold("The house players, against each other"),
        grid(
          ["Rank", "Player", "Score", "95% interval"],
          house.map(({ rank, team, score, low, high }) => [
            `${rank}`,
            team,
            showScore(score),
            `${showScore(low)} to ${showScore(high)}`,
          ]),
          "rlrr",
        ),
      ),
    `${bold(safeLine(game ?? folder))} ${passed ? green("passes") : red("does not pass")}.`,
  );
}

function showSeats(sizes: readonly SeatScores[]): string {
  const rows = sizes.map(({ seats, scores }) => {
    const margin = Math.max(...scores.map(({ low, high }) => (high - low) / 2));
    return [`${seats}`, `±${margin.toFixed(2)}`, scores.map(({ score }) => score.toFixed(2)).join("  ")];
  });
  return lines(
    bold("Each seat's advantage, when all play at random"),
    grid(["Seats", "95%", "Score by seat"], rows, "rrl"),
    "0.50 is even. In a tournament every team takes every seat, so no grade depends on it.",
  );
}

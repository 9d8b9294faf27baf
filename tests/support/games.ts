import { expect } from "vitest";
import { showGame } from "../../host/cli/views/game.js";
import type { CallRecord, Game } from "../../host/engine/game.js";
import { times } from "../../host/base/lists.js";
import { QUALIFICATION_SEED, trialOf } from "../../host/contest/qualification/suite.js";
import { drive } from "../../host/engine/drivers.js";
import { referee } from "../../host/engine/referee.js";
import { randomSeat } from "../../host/engine/seeds.js";
import { reportGame } from "../../host/engine/transcript.js";
import type { Seat } from "../../host/engine/types.js";
import { callsOf } from "../../host/runner/fixture.js";

export function playOut(game: Game, deal: unknown, seats: Seat[]) {
  const calls: CallRecord[] = [];
  return { calls, outcome: drive(referee({ game, deal, seats: seats.length, calls }), seats) };
}

export const randomSeats = (count: number, seed: string) =>
  times(count, (index) => randomSeat(seed, index + 1));

/** Seats a player's routines in the test's own process. As in the sandbox, they get copies, and may throw. */
export const seatOf = (player: object): Seat => ({
  respond(request) {
    try {
      const results = callsOf(request).map(({ routine, args }) => player[routine](...structuredClone(args)));
      return { answer: results.at(-1) };
    } catch (error) {
      return { fault: { kind: "exception", message: String(error) } };
    }
  },
});

/** Whether a player, made anew for each game from the parameters, faults in any trial of the scenario. */
export function failsScenario(game: Game, name: string, makePlayer: (parameters: never) => object) {
  const scenario = game.scenarios.find((each) => each.name === name) ?? expect.fail(`There is no ${name}`);
  return times(scenario.games, (index) => index + 1).some((number) => {
    const { deal, seats, seat } = trialOf(game, scenario, QUALIFICATION_SEED, [number]);
    const player = seatOf(makePlayer(game.parameters(deal) as never));
    return (
      playOut(game, deal, randomSeats(seats, `${number}`).with(seat - 1, player)).outcome.faults.length > 0
    );
  });
}

/** Compares a game with its files in `golden/`, beside the test. `npm run golden` writes those anew. */
export async function expectGolden(game: Game, seed: string, deal: unknown, seats: Seat[]) {
  const { outcome } = playOut(game, deal, seats);
  const report = reportGame(game, { seed, deal, teams: seats.map((_, index) => `T${11 + index}`), outcome });
  const { calls, seats: results } = report.transcript;
  const lines = [...calls, ...results, { moves: outcome.moves }].map((line) => JSON.stringify(line));
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`golden/${seed}.jsonl`);
  await expect(`${showGame(report)}\n`).toMatchFileSnapshot(`golden/${seed}.txt`);
  return outcome;
}

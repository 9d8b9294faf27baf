// What any game must do. A new game is tested here by being in the registry.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Question } from "../../../host/engine/game.js";
import { Random } from "../../../host/engine/public/random.js";
import { runCommand } from "../../support/commands.js";
import { GAMES } from "../../support/built-in.js";
import { replayCalls } from "../../../host/engine/replay.js";
import { dealFromSeed } from "../../../host/engine/seeds.js";
import { reportGame } from "../../../host/engine/transcript.js";
import type { Seat } from "../../../host/engine/types.js";
import { parseSettings } from "../../../host/contest/settings/settings.js";
import { newPath } from "../../support/files.js";
import { playOut, randomSeats } from "../../support/games.js";

describe.each(GAMES)("$name", (game) => {
  const settings = parseSettings(game, {});
  const { min, max } = game.seatRange(settings.rules);
  const tables = fc.record({ seed: fc.string(), seats: fc.integer({ min, max }) });
  const dealOf = ({ seed, seats }: { seed: string; seats: number }) =>
    dealFromSeed(game, settings.rules, seats, seed);
  // A game that is played on few deals is a long one, and one run of it holds as many moves as dozens of another.
  const numRuns = Math.min(100, Math.ceil(game.defaults.deals / 10));

  test("random play ends without a fault, uses only declared routines, and replays from plain data", () => {
    const routines = game.routines.map(({ name }) => name);
    fc.assert(
      fc.property(tables, (table) => {
        const deal = dealOf(table);
        const stored = JSON.stringify(deal);
        const { outcome, calls } = playOut(game, deal, randomSeats(table.seats, table.seed));
        expect(outcome.faults).toEqual([]);
        expect(outcome.points.filter(Number.isInteger)).toHaveLength(table.seats);
        expect(outcome.moves.every((code) => Number.isInteger(code) && code >= 0)).toBe(true);
        expect(routines).toEqual(expect.arrayContaining([...new Set(calls.map(({ routine }) => routine))]));
        expect(JSON.stringify(replayCalls(game, JSON.parse(stored), outcome))).toBe(JSON.stringify(calls));
        expect([JSON.stringify(deal), JSON.stringify(dealOf(table))]).toEqual([stored, stored]);
        expect(Object.keys(game.parameters(deal))).toEqual(game.contract.parameters);
      }),
      { numRuns },
    );
  });

  test("each question accepts its own default, and judges any other reply without throwing", () => {
    fc.assert(
      fc.property(tables, fc.array(fc.anything(), { maxLength: 3 }), (table, replies) => {
        const random = new Random(table.seed);
        const examine = (question: Question) => {
          expect(question.judge(question.defaultAnswer())).toEqual({ answer: question.defaultAnswer() });
          expect(question.judge(undefined)).toMatchObject({ violation: { kind: "no-play" } });
          for (const reply of replies) question.judge(reply);
          return question.randomAnswer(random);
        };
        const seat: Seat = { respond: ({ question }) => ({ answer: question && examine(question) }) };
        expect(playOut(game, dealOf(table), Array(table.seats).fill(seat)).outcome.faults).toEqual([]);
      }),
      { numRuns: Math.ceil(numRuns / 4) },
    );
  });

  test("whoever faults, and whenever, the game ends, they rank last, and it replays", () => {
    fc.assert(
      fc.property(
        tables,
        fc.array(fc.option(fc.nat(4)), { minLength: max, maxLength: max }),
        (table, faultsAfter) => {
          const seats = randomSeats(table.seats, table.seed).map((seat, index): Seat => {
            let requests = 0;
            const fault = { kind: "exception", message: "" } as const;
            return {
              respond: (request) => (requests++ === faultsAfter[index] ? { fault } : seat.respond(request)),
            };
          });
          const { outcome, calls } = playOut(game, dealOf(table), seats);
          const faulted = outcome.faults.map(({ seat }) => seat);
          const lastRank = table.seats - faulted.length + 1;
          expect(outcome.ranks.map((rank) => rank === lastRank)).toEqual(
            seats.map((_, index) => faulted.includes(index + 1)),
          );
          expect(replayCalls(game, dealOf(table), outcome)).toEqual(calls);
          const finished = { seed: table.seed, deal: dealOf(table), teams: seats.map(() => "T11"), outcome };
          const { columns, lines } = reportGame(game, finished).record;
          expect(lines.flatMap((line) => ("faultOf" in line ? line.faultOf : [])).sort()).toEqual(
            faulted.toSorted(),
          );
          expect(lines.every((line) => !("cells" in line) || line.cells.length === columns.length)).toBe(
            true,
          );
        },
      ),
      { numRuns },
    );
  });

  test("the game that init suggests has enough players", async () => {
    const { stdout } = await runCommand(["init", "T11", "--dir", newPath(), "--game", game.name]);
    const [, ...opponents] = /cardroom play (.*?)(?: --game .*)?$/m.exec(stdout)?.[1].split(" ") ?? [];
    expect(opponents).toEqual(Array(min - 1).fill("house:random"));
  });
});

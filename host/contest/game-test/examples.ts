import type { Script } from "../../../sandbox/types.js";
import { show } from "../../base/show.js";
import { isSameAsJson } from "../../engine/data.js";
import { drive } from "../../engine/drivers.js";
import { GameError, Objection } from "../../engine/game-error.js";
import type { Example, Game } from "../../engine/game.js";
import { referee } from "../../engine/referee.js";
import type { Seat } from "../../engine/types.js";
import { GameCode } from "../../games/game-code.js";

/** Plays the examples of one `*.test.ts`, and returns how many there are. */
export function testExamples(game: Game, file: string, script: Script): number {
  const code = new GameCode(script);
  const { exported } = code;
  if (!Array.isArray(exported))
    throw new GameError({
      file,
      message: "A test file must have `export default [ ... ]`, a list of examples.",
    });
  for (const example of exported as Example[]) {
    const problem = problemWith(game, example);
    code.guard(example.name, undefined, () => {
      if (problem) throw new Objection(`In the example ${show(example.name)}, ${problem}`);
    });
  }
  return exported.length;
}

function problemWith(game: Game, { deal, answers, points, faults = [] }: Example): string | undefined {
  const unused = answers.map((own) => [...own]);
  const seats = unused.map((own): Seat => ({
    respond: ({ question }) => ({
      answer: question && (own.length > 0 ? own.shift() : question.defaultAnswer()),
    }),
  }));
  const outcome = drive(referee({ game, deal, seats: seats.length }), seats);
  const surprise = outcome.faults.find(({ seat }) => !faults.includes(seat));
  if (surprise)
    return `seat ${surprise.seat} faults. ${surprise.fault.message} Expected: ${surprise.fault.expected ?? ""}.`;
  const sound = faults.find((seat) => !outcome.faults.some((fault) => fault.seat === seat));
  if (sound !== undefined) return `seat ${sound} should fault, but all its answers are legal.`;
  if (points && !isSameAsJson(points, outcome.points))
    return `the points should be ${show(points)}, but are ${show(outcome.points)}.`;
  const idle = unused.findIndex((own, index) => own.length > 0 && !faults.includes(index + 1));
  return idle < 0 ? undefined : `the game ends before seat ${idle + 1} has given all its answers.`;
}

// Plays a game's rules with no player's code, in search of mistakes. Each throws a `GameError`.
import { times } from "../../base/lists.js";
import { plural, show } from "../../base/show.js";
import { copyOf, isSameAsJson } from "../../engine/data.js";
import { drive } from "../../engine/drivers.js";
import { noting, Objection } from "../../engine/game-error.js";
import type { Game, Part, Question } from "../../engine/game.js";
import { type GameSetup, referee } from "../../engine/referee.js";
import { dealFromSeed, randomSeat } from "../../engine/seeds.js";
import { Random } from "../../engine/public/random.js";
import { ownRecordOf, transcriptOf } from "../../engine/transcript.js";
import type { Outcome, Seat } from "../../engine/types.js";
import { loadGame } from "../../games/load-game.js";
import { smallerTrials, suiteOf, trialOf } from "../qualification/suite.js";
import type { Settings } from "../settings/settings.js";
import { probe } from "./probe.js";

const MAX_GAMES = 400;
/** A long game has as many moves as dozens of a short one, and needs fewer tries. */
const MAX_CALLS = 50_000;
const TRIALS_PER_SCENARIO = 3;
const PROBED_CALLS = 2000;
const CAUSE =
  "Something outside the deal decides it, such as a variable outside deal and play that an earlier game has changed.";

interface Manner {
  seat: (seed: string, seat: number) => Seat;
  /** For a mistake that `play house:random` would not show. */
  note: string;
}

const AT_RANDOM: Manner = { seat: randomSeat, note: "" };

const answering = (choose: (question: Question) => unknown): Seat => ({
  respond: ({ question }) => ({ answer: question && choose(question) }),
});

function lastAnswer(question: Question): unknown {
  const { among, count } = question;
  if (!among) return question.defaultAnswer();
  return count === undefined ? among.at(-1) : among.slice(among.length - count);
}

/** Players that never vary can keep a game going that chance would end. */
const MANNERS: Manner[] = [
  AT_RANDOM,
  { seat: () => answering((question) => question.defaultAnswer()), note: "Each seat took its first choice." },
  AT_RANDOM,
  { seat: () => answering(lastAnswer), note: "Each seat took its last choice." },
  {
    seat(seed, seat) {
      const [random, fault] = [randomSeat(seed, seat), { kind: "exception", message: "" } as const];
      let requests = 0;
      return { respond: (request) => (requests++ === 2 * (seat - 1) ? { fault } : random.respond(request)) };
    },
    note: "The seats were made to fault.",
  },
];

interface Played {
  seed: string;
  deal: unknown;
  seats: number;
  manner: Manner;
  calls: unknown[];
  outcome: Outcome;
}

/** Returns how many games it played. `play house:random ... --seed` plays those of random seats again. */
export function testRules(game: Game, settings: Settings, seed: string): number {
  const { min, max } = game.seatRange(settings.rules);
  const sizes = [...new Set([min, max, ...settings.tableSizes])];
  const played: Played[] = [];
  for (let calls = 0; played.length < MANNERS.length || (played.length < MAX_GAMES && calls < MAX_CALLS);) {
    const { length: index } = played;
    const seats = sizes[(index + Math.floor(index / MANNERS.length)) % sizes.length] ?? min;
    const own = `${seed}/${index + 1}`;
    const manner = MANNERS[index % MANNERS.length] ?? AT_RANDOM;
    const deal = dealFromSeed(game, settings.rules, seats, own);
    noting(manner.note, () => {
      const first = playOnce(game, { seed: own, seats, deal, manner });
      requireSameAgain(game, settings, first);
      requireRecord(game, first);
      calls += first.calls.length;
      played.push(first);
    });
  }
  // As in another process, which has met the games in another order.
  const other = loadGame(game.package, game.hash);
  for (const first of played.toReversed()) requireSameAgain(other, settings, first);
  return played.length;
}

/** Each scenario's first trials, and their smaller forms. Returns how many games it played. */
export function testScenarios(game: Game, settings: Settings, seed: string): number {
  const suite = suiteOf(game, settings, 1);
  const repeated = suite.find(({ name }, index) => suite.findIndex((other) => other.name === name) < index);
  if (repeated)
    objectTo(game, "scenarios", seed, `The name of the scenario ${show(repeated.name)} is taken.`);
  const trials = suite.flatMap((scenario) =>
    times(Math.min(TRIALS_PER_SCENARIO, scenario.games), (index) => {
      const trial = trialOf(game, scenario, seed, [index + 1]);
      const [smaller] = smallerTrials(game, trial);
      const own = `${seed}/${scenario.name}/${index + 1}`;
      const which = `trial ${index + 1} of the scenario ${show(scenario.name)}`;
      return [
        { ...trial, seed: own, note: `This was ${which}, with ${plural(trial.seats, "seat")}.` },
        ...(smaller ? [{ ...smaller, seed: own, note: `This was what shrink made of ${which}.` }] : []),
      ];
    }).flat(),
  );
  for (const trial of trials)
    noting(trial.note, () => requireRecord(game, playOnce(game, { ...trial, manner: AT_RANDOM })));
  return trials.length;
}

function playOnce(game: Game, plan: Omit<Played, "calls" | "outcome">, earlier?: Played): Played {
  const { seed, deal, seats, manner } = plan;
  const calls: unknown[] = [];
  const random = new Random(seed, "probe");
  const watch: GameSetup["watch"] = (seat, { routine, args }, among) => {
    const call = copyOf({ seat, routine, args, among });
    const was = earlier?.calls[calls.length];
    calls.push(call);
    if (earlier && !isSameAsJson(was, call))
      throw new Objection(
        `With the same deal and moves, this call is ${show(was)} once, and ${show(call)} the next time. ${CAUSE}`,
      );
  };
  const probing = (seat: Seat): Seat => ({
    respond: (request) =>
      game.guard(
        "play",
        seed,
        () => (
          request.question && !earlier && calls.length < PROBED_CALLS && probe(request.question, random),
          seat.respond(request)
        ),
      ),
  });
  game.parameters(deal);
  const outcome = drive(
    referee({ game, deal, seats, seed, watch }),
    times(seats, (index) => probing(manner.seat(seed, index + 1))),
  );
  return { ...plan, calls, outcome };
}

function requireSameAgain(game: Game, { rules }: Settings, first: Played): void {
  const { seed, seats } = first;
  const deal = dealFromSeed(game, rules, seats, seed);
  if (!isSameAsJson(deal, first.deal))
    objectTo(game, "deal", seed, `The same seed gives two deals. ${CAUSE}`);
  const [was, is] = [first, playOnce(game, { ...first, deal }, first)].map(({ outcome }) => outcome.points);
  if (!isSameAsJson(was, is))
    objectTo(
      game,
      "play",
      seed,
      `The same deal and moves give the points ${show(was)} once, and ${show(is)} the next time. ${CAUSE}`,
    );
}

/** It is replayed from its journal codes too. */
function requireRecord(game: Game, { seed, deal, seats, outcome }: Played): void {
  const teams = times(seats, String);
  const transcript = game.guard("play", seed, () => transcriptOf(game, { seed, deal, teams, outcome }));
  const { columns = [], lines = [] } = ownRecordOf(game, deal, transcript) ?? {};
  if (
    lines.some((line) => "cells" in line && (line.cells.length !== columns.length || !teams[line.seat - 1]))
  )
    objectTo(
      game,
      "handRecord",
      seed,
      "Each move of a hand record needs a seat from 1, and a cell for each column.",
    );
}

function objectTo(game: Game, part: Part, seed: string | undefined, message: string): never {
  return game.guard(part, seed, () => {
    throw new Objection(message);
  });
}

/** Before grades hang on it. The built-in games have been through this. */
export function requireSoundRules(game: Game, settings: Settings): void {
  if (game.package.isBuiltIn) return;
  testRules(game, settings, GAME_TEST_SEED);
  testScenarios(game, settings, GAME_TEST_SEED);
}

export const GAME_TEST_SEED = "test";

import type { Call, Delivery, InstanceSetup } from "../../sandbox/types.js";
import type { Game } from "../engine/game.js";
import { dealFromSeed, randomStateOf } from "../engine/seeds.js";
import type { Request } from "../engine/types.js";
import { hasCode } from "../players/house.js";
import type { Conditions, Fixture, SeatLog } from "./types.js";

// Shared by the first play of a game and the play that confirms a fault, which must not differ.

export interface PreparedGame {
  game: Game;
  deal: unknown;
  seats: number;
  seed: string;
  setupFor(seat: number): InstanceSetup;
}

export function prepare(conditions: Conditions, fixture: Fixture<unknown>): PreparedGame {
  const { game } = conditions;
  const seats = fixture.players.length;
  const deal = fixture.deal ?? dealFromSeed(game, conditions.rules, seats, fixture.seed);
  const setups: InstanceSetup[] = [];
  const setupFor = (seat: number): InstanceSetup =>
    (setups[seat - 1] ??= {
      routines: game.routines,
      parameters: game.parameters(deal),
      randomState: randomStateOf(fixture.seed, seat),
      timeLimits: { moveMs: conditions.limits.moveMs, gameMs: conditions.limits.gameMs },
      keepConsole: conditions.keepConsole,
      isProfiled: conditions.isProfiled,
    });
  return { game, deal, seats, seed: fixture.seed, setupFor };
}

/** The referee plays for a player that has no code, as for an empty seat. */
export const withCodeOnly = (fixture: Fixture): Fixture => ({
  ...fixture,
  players: fixture.players.map((player) => (player && hasCode(player) ? player : null)),
});

export function callsOf({ notices, question }: Request): readonly Call[] {
  return question ? [...notices, { routine: question.routine, args: question.args }] : notices;
}

export function emptyLog({ isProfiled }: Pick<InstanceSetup, "isProfiled"> = {}): SeatLog {
  const log = { console: [], slowestMoveMs: 0, usedMs: 0, cpuMs: 0 };
  return isProfiled ? { ...log, moves: [] } : log;
}

export function addToLog(log: SeatLog, delivery: Delivery): void {
  log.moves?.push({ usedMs: delivery.usedMs, firstLine: log.console.length });
  for (const sample of delivery.samples ?? []) (log.samples ??= []).push(sample);
  for (const line of delivery.console) log.console.push(line);
  log.slowestMoveMs = Math.max(log.slowestMoveMs, delivery.moveMs);
  log.usedMs += delivery.usedMs;
  log.cpuMs += delivery.cpuMs;
}

import type { Clock } from "../../../../sandbox/types.js";
import type { PlayerInterface } from "../../../../validator/game/types.js";
import { suiteOf } from "../../../contest/qualification/suite.js";
import type { SeatRange } from "../../../engine/game.js";
import { allHousePlayers, houseField } from "../../../players/house.js";
import type { Course } from "../course.js";
import { practiceOpponents } from "../staff-players.js";

/** What the workbench offers in this course. */
export interface WorkbenchFacts extends PlayerInterface {
  clock: Clock;
  seats: SeatRange;
  tableSizes: number[];
  housePlayers: string[];
  /** Those among whom a practice score is had. */
  houseField: string[];
  scenarios: { name: string; summary: string; games: number }[];
}

export function workbenchFacts(course: Course): WorkbenchFacts {
  const { game, settings } = course;
  const { parameterModule, declarations, signatures, constants } = game.package;
  return {
    parameterModule,
    declarations,
    signatures,
    constants,
    clock: settings.limits.clock,
    seats: game.seatRange(settings.rules),
    tableSizes: settings.tableSizes,
    housePlayers: [
      ...allHousePlayers(game).map(({ team }) => team),
      ...practiceOpponents(course).map(({ name }) => name),
    ],
    houseField: houseField(game).map(({ team }) => team),
    scenarios: suiteOf(game, settings).map(({ name, summary, games }) => ({ name, summary, games })),
  };
}

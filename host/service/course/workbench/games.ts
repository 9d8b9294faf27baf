// The games that a team asks for. What cannot be played is refused at once, before it waits for its turn.
import { ofSeat } from "../../../base/lists.js";
import { secretSeed } from "../../../base/secret-seed.js";
import { UsageError } from "../../../base/usage-error.js";
import { conditionsOf } from "../../../contest/settings/settings.js";
import { planTrial, type SingleGame } from "../../../contest/single-game.js";

import { allHousePlayers, housePlayer, isHouseName } from "../../../players/house.js";
import type { Player } from "../../../players/player.js";
import { playOne } from "../../../runner/play-one.js";
import type { Share } from "../../../runner/share.js";
import type { Course } from "../course.js";
import { practiceOpponents } from "../staff-players.js";
import type { Experiment } from "./experiment.js";
import { ownGameOf } from "./own-game.js";
import type { ExperimentRequest } from "./types.js";

/** Enough to tell games apart, and short enough to read out to a teammate. */
const SEED_LENGTH = 8;

/** The seat of the team's player is the one that has it. */
export type Plan = (player: Player) => SingleGame;

export function planGame(course: Course, request: ExperimentRequest & { kind: "game" | "trial" }): Plan {
  const { game, settings } = course;
  if (request.kind === "trial") return planTrial(game, settings, request);
  const { seat, seed = secretSeed().slice(0, SEED_LENGTH) } = request;
  const opponents = opponentsNamed(course, request.opponents);
  const { min, max } = game.seatRange(settings.rules);
  const seats = opponents.length + 1;
  if (seats < min || seats > max)
    throw new UsageError(`${game.title} needs ${min} to ${max} players in this course, not ${seats}.`);
  if (seat > seats) throw new UsageError(`There is no seat ${seat} at a table of ${seats}.`);
  return (player) => ({
    conditions: conditionsOf(game, settings),
    fixture: { seed, players: opponents.toSpliced(seat - 1, 0, player) },
  });
}

export function opponentsNamed(course: Course, names: readonly string[]): Player[] {
  const { game } = course;
  const house = [
    ...allHousePlayers(game),
    ...practiceOpponents(course).map(({ name }) => course.housePlayer(name)),
  ];
  return names.map((name) => {
    if (!isHouseName(name))
      throw new UsageError(`An opponent must be a house player, such as ${ofSeat(house, 1).team}.`);
    return house.find(({ team }) => team === name) ?? housePlayer(game, name);
  });
}

/** Plays it with the console and the time of each move, and returns the number of its replay. */
export async function addReplay(
  experiment: Experiment,
  share: Share,
  planned: SingleGame,
  player: Player,
): Promise<number> {
  const single = { ...planned, conditions: { ...planned.conditions, isProfiled: true as const } };
  const played = await playOne(share, single.conditions, single.fixture);
  return experiment.replays.push(() => ownGameOf(single, played, single.fixture.players.indexOf(player) + 1));
}

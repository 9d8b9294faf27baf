// Between the games that a tournament wants and the messages on the queue.
import { z } from "zod";
import { messageOf } from "../../../sandbox/host-error.js";
import { at } from "../../base/lists.js";
import type { Mistake } from "../../engine/game-error.js";
import { requireFaithful } from "../../engine/replay.js";
import { packageText } from "../../games/stored-game.js";
import { emptyLog, prepare } from "../fixture.js";
import { bundleText, type Player } from "../../players/player.js";
import { toSend } from "../sent-conditions.js";
import type { Conditions, Fixture, PlayedGame } from "../types.js";
import { type Order, replySchema } from "./messages.js";

function playersIn(fixtures: readonly Fixture[]): Player[] {
  return [...new Set(fixtures.flatMap(({ players }) => players))].filter((player) => player !== null);
}

/** By hash, what a worker must fetch to play these games. */
export function bundlesFor({ game }: Conditions, fixtures: readonly Fixture[]): [string, () => string][] {
  return [
    [game.hash, () => packageText(game.package)],
    ...playersIn(fixtures).map(({ bundleHash, bundle }): [string, () => string] => [
      bundleHash,
      () => bundleText(bundle),
    ]),
  ];
}

export function orderFor(conditions: Conditions, fixtures: readonly Fixture[]): Order {
  const listed = playersIn(fixtures);
  return {
    conditions: toSend(conditions),
    players: listed.map(({ team, bundleHash, mode }) => ({ team, bundleHash, mode })),
    games: fixtures.map(({ seed, deal, players }) => ({
      seed,
      deal,
      seats: players.map((player) => player && listed.indexOf(player)),
    })),
  };
}

export type Verdict =
  { played: PlayedGame[] } | { handedBack: string } | { failure: string } | { mistake: Mistake };

/** Referees the returned moves again, so that no worker's word is taken for points or ranks. */
export function judgeReply(conditions: Conditions, fixtures: readonly Fixture[], returned: unknown): Verdict {
  const { data: reply, error } = replySchema.safeParse(returned);
  if (!reply) return { failure: `a worker's reply is malformed: ${z.prettifyError(error).slice(0, 200)}` };
  if (!("games" in reply)) return reply;
  const { worker, games } = reply;
  if (games.length !== fixtures.length) {
    return { failure: `worker ${worker} returned ${games.length} games of ${fixtures.length}` };
  }
  try {
    const played = games.map(({ outcome, cpuMs }, index) => {
      requireFaithful(prepare(conditions, at(fixtures, index)), outcome);
      const logs = outcome.points.map((_, seat) => ({ ...emptyLog(), cpuMs: cpuMs[seat] ?? 0 }));
      return { outcome, logs };
    });
    return { played };
  } catch (mismatch) {
    if (!(mismatch instanceof RangeError)) throw mismatch;
    return {
      failure: `worker ${worker} returned a game that the referee does not accept: ${messageOf(mismatch)}`,
    };
  }
}

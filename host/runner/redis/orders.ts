// Between the games that a tournament wants and the messages on the queue.
import { z } from "zod";
import { messageOf } from "../../../sandbox/host-error.js";
import { at } from "../../base/lists.js";
import { requireFaithful } from "../../engine/replay.js";
import { emptyLog, prepare } from "../fixture.js";
import type { Player } from "../../players/player.js";
import { toSend } from "../sent-conditions.js";
import type { Conditions, Fixture, PlayedGame } from "../types.js";
import { type Order, replySchema } from "./messages.js";

export function playersIn(fixtures: readonly Fixture[]): Player[] {
  return [...new Set(fixtures.flatMap(({ players }) => players))].filter((player) => player !== null);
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

export type Verdict = { played: PlayedGame[] } | { handedBack: string } | { failure: string };

/** Referees the returned moves again, so that no worker's word is taken for points or ranks. */
export function judgeReply(conditions: Conditions, fixtures: readonly Fixture[], returned: unknown): Verdict {
  const { data: reply, error } = replySchema.safeParse(returned);
  if (!reply) return { failure: `a worker's reply is malformed: ${z.prettifyError(error).slice(0, 200)}` };
  if ("handedBack" in reply) return reply;
  const { worker, games } = reply;
  if (games.length !== fixtures.length) {
    return { failure: `worker ${worker} returned ${games.length} games of ${fixtures.length}` };
  }
  try {
    const played = games.map(({ outcome, cpuMs }, index) => {
      const { game, deal, seats } = prepare(conditions, at(fixtures, index));
      requireFaithful({ game, deal, seats }, outcome);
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

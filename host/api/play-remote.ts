import type { Socket } from "node:net";
import { at } from "../base/lists.js";
import { show } from "../base/show.js";
import type { GameReport } from "../engine/transcript.js";
import { RemoteSeat } from "../runner/tcp/remote-seat.js";
import { type SignUpTerms, signUpPlayers } from "../runner/tcp/sign-up.js";
import { connect, isRemoteName, LOOPBACK, MAX_PORT, parseAddress, peerOf } from "../runner/tcp/sockets.js";
import { UsageError } from "../base/usage-error.js";
import type { Player } from "../players/player.js";
import { secondsIn } from "../base/duration.js";
import { secretSeed } from "../base/secret-seed.js";
import type { Job } from "../contest/job.js";
import { conditionsOf } from "../contest/settings/settings.js";
import { admit, requireSeats, requireWire } from "./one-game.js";
import { reportPlayed } from "../contest/single-game.js";
import type { PlayOptions } from "./options.js";
import type { CheckResult } from "./results.js";

const DEFAULT_WAIT = "10s";

/** One game in which some seats are remote: those given as tcp://host:port, and then those that sign up. */
export async function playWithRemotes(
  job: Job,
  players: readonly string[],
  options: PlayOptions,
): Promise<GameReport | CheckResult> {
  const wire = requireWire(job);
  if (options.scenario !== undefined || options.trial !== undefined)
    throw new UsageError(
      "A scenario may have rules that the protocol cannot carry, so it seats no remote player.",
    );
  if (options.profile) throw new UsageError("--profile seats no remote player.");
  if (options.sandbox === false)
    throw new UsageError(
      "--no-sandbox seats no remote player, since a breakpoint would outlast its patience.",
    );
  players.filter(isRemoteName).forEach(parseAddress);
  const lobby = options.listen === undefined ? undefined : lobbyFor(job, players.length, options);
  if (!lobby) requireSeats(job, players.length);
  const admitted = await admit(
    job,
    players.filter((player) => !isRemoteName(player)),
    { team: options.team },
  );
  if (!Array.isArray(admitted)) return admitted;

  const seatFor = (socket: Socket, name = `tcp://${peerOf(socket)}`): RemoteSeat =>
    new RemoteSeat(socket, name, wire, job.settings.limits);
  const seated: (Player | RemoteSeat)[] = [];
  try {
    for (const player of players) {
      const isRemote = isRemoteName(player);
      seated.push(
        isRemote ? seatFor(await connect(parseAddress(player)), player) : at(admitted.splice(0, 1), 0),
      );
    }
    await Promise.all(seated.filter(isRemoteSeat).map((seat) => seat.signUp()));
    if (lobby) seated.push(...(await signUpPlayers({ ...lobby, seatFor })));
    return await playAmong(job, seated, options.seed ?? secretSeed());
  } finally {
    for (const seat of seated.filter(isRemoteSeat)) seat.close();
  }
}

const isRemoteSeat = (seat: Player | RemoteSeat): seat is RemoteSeat => seat instanceof RemoteSeat;

function lobbyFor(job: Job, taken: number, options: PlayOptions): Omit<SignUpTerms, "seatFor"> {
  const { listen: port = 0, host = LOOPBACK, seats, wait = DEFAULT_WAIT } = options;
  if (!Number.isInteger(port) || port < 0 || port > MAX_PORT)
    throw new UsageError(`listen must be a port from 0 to ${MAX_PORT}, but is ${show(port)}.`);
  if (seats !== undefined) requireSeats(job, seats);
  const { min, max } =
    seats === undefined ? job.game.seatRange(job.settings.rules) : { min: seats, max: seats };
  if (taken >= max)
    throw new UsageError(`The table has ${max} seats, so ${taken} players leave none for --listen.`);
  return {
    address: { host, port },
    min: Math.max(1, min - taken),
    max: max - taken,
    waitMs: 1000 * secondsIn(wait, "wait"),
    notice: (text) => job.notice(text),
  };
}

async function playAmong(
  job: Job,
  seated: readonly (Player | RemoteSeat)[],
  seed: string,
): Promise<GameReport> {
  const outsiders = new Map(seated.flatMap((seat, index) => (isRemoteSeat(seat) ? [[index + 1, seat]] : [])));
  const fixture = { seed, players: seated.map((seat) => (isRemoteSeat(seat) ? null : seat)) };
  const teams = seated.map((seat) => (isRemoteSeat(seat) ? seat.name : seat.team));
  const conditions = conditionsOf(job.game, job.settings);
  const played = await job.pool.withShare(job, (share) =>
    share.seatWorker(conditions.limits).playWith(outsiders, conditions, fixture),
  );
  return reportPlayed({ conditions, fixture }, teams, played);
}

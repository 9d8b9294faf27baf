// What `cardroom remote` must do in any game that has a protocol.
import { expect, test } from "vitest";
import type { Game } from "../../../../host/engine/game.js";
import type { Transcript } from "../../../../host/engine/transcript.js";
import { play } from "../../../support/pool.js";
import { cardroom } from "../../../support/processes.js";
import { hostGame, offer } from "../../../support/sockets.js";

export function testOffers({ name: game, defaults }: Game) {
  const seats = Math.min(...defaults.tableSizes);
  const others = Array(seats - 1).fill("house:random");

  test("a submission plays the same game over a socket as in the host's own sandbox, every time", async () => {
    const [submission, options] = [`submissions/${game}/T12`, { game, seed: "same" }];
    const [remote, local] = await Promise.all([
      offer(submission, "--game", game, "--seed", "same"),
      play([submission, ...others], options),
    ]);
    for (const round of [1, 2]) {
      const { calls } = (await play([remote.address, ...others], options)) as Transcript;
      expect(calls, `game ${round}`).toEqual((local as Transcript).calls);
    }
  });

  test("--connect fills a listening host's table, and ends with the game", async () => {
    const { port, played } = await hostGame([], { game, seats });
    const join = () =>
      cardroom(["remote", "house:random", "--game", game, "--connect", `127.0.0.1:${port}`, "--json"]);
    const clients = await Promise.all(Array.from({ length: seats }, join));
    const transcript = await played;
    expect(transcript.seats.map(({ fault }) => fault)).toEqual(Array(seats).fill(undefined));
    expect(clients.map(({ status }) => status)).toEqual(Array(seats).fill(0));
    expect(clients.reduce((total, { stdout }) => total + JSON.parse(stdout).calls, 0)).toBe(
      transcript.calls.length,
    );
  });
}

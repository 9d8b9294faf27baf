// Whole games over real sockets, against remote players that behave well and badly.
import type { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { play, tournament } from "../../../support/pool.js";
import type { Transcript } from "../../../../host/engine/transcript.js";
import { file, newPath } from "../../../support/files.js";
import { freePort } from "../../../support/redis.js";
import { listeningPlayer, onMessage } from "../../../support/sockets.js";

const playNimmt = (players: string[], config = {}) =>
  play(players, { game: "nimmt", seed: "wire", config }) as Promise<Transcript>;

/** The simple strategy, written from the protocol alone. `send` gets each reply as text, and its number from 1. */
function simplePlayer(
  socket: Socket,
  send: (text: string, number: number) => unknown = (text) => socket.write(text),
) {
  let [hand, replies]: [number[][], number] = [[], 0];
  const bulls = (stack: number[][]) => stack.reduce((total, card) => total + card[1], 0);
  onMessage(socket, ([tag, shown]: [string, never[]]) => {
    if (tag === "start-round") hand = shown.toSorted((a, b) => a[0] - b[0]);
    const reply =
      tag === "start-round" ||
      (tag === "take-turn" ? hand.pop() : shown.toSorted((a, b) => bulls(a) - bulls(b))[0]);
    send(JSON.stringify(reply, null, 1), ++replies);
  });
}

describe("a sound remote player", () => {
  test("plays the game that house:simple does, whether its replies come whole or byte by byte", async () => {
    const whole = await listeningPlayer(simplePlayer);
    const dripping = await listeningPlayer((socket) =>
      simplePlayer(socket, async (text) => {
        for (const byte of text) await nextTurn(socket.write(byte));
      }),
    );
    const local = await playNimmt(["house:simple", "house:random", "house:simple", "house:simple"]);
    const remote = await playNimmt([whole, "house:random", dripping, whole]);
    expect(remote.calls).toEqual(local.calls);
    expect(remote.seats).toEqual(
      local.seats.map((seat, index) => ({ ...seat, team: [whole, "house:random", dripping, whole][index] })),
    );
  });

  test("may run all its replies together, ahead of the questions", async () => {
    const local = await playNimmt(["house:simple", "house:simple"]);
    const cards = (value: object) => (Array.isArray(value) ? value.map(cards) : Object.values(value));
    const replies = local.calls
      .filter(({ seat }) => seat === 1)
      .map(({ result }) => (result ? cards(result) : true));
    const hasty = await listeningPlayer((socket) =>
      socket.resume().write(replies.map((reply) => JSON.stringify(reply)).join("")),
    );
    expect((await playNimmt([hasty, "house:simple"])).calls).toEqual(local.calls);
  });
});

function flood(socket: Socket, text: string) {
  socket.write(text.repeat(10_000), (error) => error ?? flood(socket, text));
}

test("each misdeed faults its own seat alone, and the game is played out", async () => {
  const misdeeds: [(socket: Socket) => unknown, string, RegExp][] = [
    [() => undefined, "limit", /sent no value within 2200 ms/],
    [(socket) => socket.write("[12,"), "limit", /did not end its value within 2200 ms/],
    [(socket) => socket.end(), "protocol", /closed the connection/],
    [(socket) => socket.resetAndDestroy(), "protocol", /closed the connection/],
    [(socket) => socket.write("\u001b[2J oops\n"), "protocol", /not JSON, in "\\u001b\[2J oops"/],
    [(socket) => (socket.write('"'), flood(socket, "x")), "protocol", /more than 1 MB/],
    [(socket) => flood(socket, "["), "protocol", /nested more than 32 deep/],
    [(socket) => socket.write("false"), "protocol", /sent false, where the protocol calls for a card/],
    [(socket) => socket.write("[105,2]"), "illegal-play", /card 105, which it does not hold/],
  ];
  const players: string[] = [];
  for (const [misbehave] of misdeeds) {
    const send = (socket: Socket) => (text: string, number: number) =>
      number < 2 ? socket.write(text) : misbehave(socket);
    players.push(await listeningPlayer((socket) => simplePlayer(socket, send(socket))));
  }
  const { seats, calls } = await playNimmt([...players, await listeningPlayer(simplePlayer)], {
    limits: { moveMs: 200 },
  });

  expect(seats.map(({ fault, rank }) => [fault?.kind, fault?.message, fault?.routine, rank])).toEqual([
    ...misdeeds.map(([, kind, message]) => [kind, message, "TakeTurn", 2]),
    [undefined, undefined, undefined, 1],
  ]);
  expect(calls.filter(({ seat, routine }) => seat === 10 && routine === "TakeTurn").length % 10).toBe(0);
});

test("a wrong acknowledgement is a fault in StartRound, and the host hangs up", async () => {
  const heard: string[] = [];
  const player = await listeningPlayer((socket) =>
    onMessage(socket, ([tag]: [string]) => (heard.push(tag), socket.write('"ok"'))),
  );
  const { seats } = await playNimmt([player, "house:simple"]);
  expect([seats[0].fault, heard]).toMatchObject([
    { kind: "protocol", routine: "StartRound", actual: '"ok"' },
    ["start-round"],
  ]);
});

test("a local player beside a remote one is still held to its limits, at its own line", async () => {
  const source = `export function StartRound() {}\nexport function TakeTurn(): never {\n  for (;;);\n}\nexport const ChooseStack = TakeTurn;`;
  const { seats } = await playNimmt(
    [file("T11.ts", source), await listeningPlayer(simplePlayer), "house:simple"],
    { limits: { moveMs: 200 } },
  );
  expect(seats[0].fault).toMatchObject({ kind: "limit", routine: "TakeTurn", file: "T11.ts" });
  expect(seats.slice(1).map(({ fault }) => fault)).toEqual([undefined, undefined]);
});

describe("refusals", () => {
  const REMOTE = "tcp://127.0.0.1:45678";

  test.each([
    [["tcp://127.0.0.1", "house:simple"], {}, /is not an address/],
    [["tcp://127.0.0.1:65536", "house:simple"], {}, /is not an address/],
    [[REMOTE], {}, /needs 2 to 10 players/],
    [[REMOTE, "house:simple"], { config: { rules: { handSize: 5 } } }, /in the protocol a hand has 10 cards/],
    [[REMOTE], { scenario: "low-cards" }, /seats no remote player/],
    [[REMOTE, "house:simple"], { sandbox: false }, /seats no remote player/],
    [["house:simple", "house:simple"], { seats: 3 }, /--seats needs --listen/],
    [["house:simple", "house:simple"], { listen: 0, seats: 2 }, /leave none for --listen/],
    [[], { listen: 0, seats: 11 }, /needs 2 to 10 players/],
    [[], { listen: 0, wait: "10" }, /wait must be .* with its unit/],
    [[], { listen: 1.5 }, /listen must be a port/],
  ])("play %j with %j", async (players, options, message) => {
    await expect(play(players, { game: "nimmt", ...options })).rejects.toMatchObject({
      code: "usage",
      message,
    });
  });

  test("an address at which nothing listens, and a port that is taken", async () => {
    const [free, taken] = [await freePort(), Number((await listeningPlayer(simplePlayer)).split(":")[2])];
    await expect(playNimmt([`tcp://127.0.0.1:${free}`, "house:simple"])).rejects.toMatchObject({
      code: "usage",
      message: /nothing listens there/,
    });
    await expect(play([], { game: "nimmt", listen: taken })).rejects.toMatchObject({
      code: "usage",
      message: /another program listens there/,
    });
  });

  test("a tournament seats no remote player, as a team or for the house, and says why", async () => {
    const refusal = { code: "usage", message: /remote player.*would know every hand/ };
    const options = { game: "nimmt", out: newPath() };
    await expect(tournament(["submissions/nimmt", REMOTE], options)).rejects.toMatchObject(refusal);
    const config = file("course.json", JSON.stringify({ house: [REMOTE] }));
    await expect(tournament("submissions/nimmt", { ...options, config })).rejects.toMatchObject(refusal);
  });
});

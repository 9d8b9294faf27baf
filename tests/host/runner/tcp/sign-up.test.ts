// Evolution's host listens, and players that are written from the protocol alone sign up.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../../support/commands.js";
import { play } from "../../../support/pool.js";
import type { Transcript } from "../../../../host/engine/transcript.js";
import { startCardroom, until } from "../../../support/processes.js";
import { dial, hostGame, listeningPlayer, onMessage } from "../../../support/sockets.js";

/** Gives away its first card, and never feeds. `reply` may say otherwise. Settles once it is welcomed. */
async function signUp(port: number, name: string, reply?: (message: unknown[]) => string | undefined) {
  const socket = await dial(port);
  const heard: unknown[] = [];
  onMessage(socket, (message: unknown[]) => {
    if (heard.push(message) === 1 || message.length === 4) return;
    socket.write(reply?.(message) ?? (message.length === 2 ? "[0,[],[],[],[]]" : "false"));
  });
  const closed = once(socket, "close");
  socket.write(JSON.stringify(name));
  await until(() => heard.length > 0);
  return { socket, heard, closed };
}

const results = ({ seats }: Transcript) => seats.map(({ team, fault }) => [team, fault?.kind]);

test("players sit in the order of their sign-ups, after the local ones, and those that fail it take no seat", async () => {
  const { port, played, notices } = await hostGame(["house:silly"], { game: "evolution", seats: 4 });
  const [mute, rude, nameless] = await Promise.all([dial(port), dial(port), dial(port)]);
  expect([await text(rude.end("GET / HTTP/1.1\r\n")), await text(nameless.end('["Ada"]'))]).toEqual(["", ""]);
  const players = [await signUp(port, "Zoë"), await signUp(port, "x".repeat(500)), await signUp(port, "Zoë")];

  expect(results(await played)).toEqual(
    ["house:silly", "Zoë", `${"x".repeat(100)}…`, "Zoë"].map((name) => [name, undefined]),
  );
  await Promise.all([text(mute), ...players.map(({ closed }) => closed)]);
  expect(players[0].heard.slice(0, 2)).toEqual([
    "ok",
    [0, 0, [expect.any(Array)], expect.objectContaining({ length: 4 })],
  ]);
  expect(notices.filter((notice) => notice.includes("is turned away"))).toEqual([
    /not JSON/,
    /its name, as a JSON string/,
  ]);
  await expect(dial(port)).rejects.toThrow(/ECONNREFUSED/);
});

test("a player that cheats or hangs up is removed, and the last one plays on alone", async () => {
  const { port, played } = await hostGame([], { game: "evolution", wait: "0.2s", seed: "removal" });
  const cheat = await signUp(port, "cheat", () => "[0,[[0,0]],[],[],[]]");
  const leaver = await signUp(port, "leaver", () => void leaver.socket.destroy());
  const honest = await signUp(port, "honest");

  const transcript = await played;
  expect(results(transcript)).toEqual([
    ["cheat", "illegal-play"],
    ["leaver", "protocol"],
    ["honest", undefined],
  ]);
  expect(transcript.seats.map(({ rank }) => rank)).toEqual([2, 2, 1]);
  await honest.closed;
  expect([cheat.heard.length, honest.heard.length > 10]).toEqual([3, true]);
});

test("one who hangs up before the game gives its seat back, and a huge reply harms only its sender", async () => {
  const { port, played, notices } = await hostGame(["house:silly"], { game: "evolution", seats: 3 });
  (await signUp(port, "restarted")).socket.destroy();
  await until(() => notices.includes("restarted has left again."));
  await signUp(port, "huge", () => `[0,[],[],[[1${",2".repeat(300_000)}]],[]]`);
  await signUp(port, "honest");
  expect(results(await played)).toEqual([
    ["house:silly", undefined],
    ["huge", "protocol"],
    ["honest", undefined],
  ]);
});

test("a client ignores a huge message, and says so if it is never welcomed", async () => {
  const client = (input: string) =>
    runCommand(["remote", "house:silly", "--game", "evolution", "--stdio"], { input });
  expect([await client(`"ok"[[[1${",1".repeat(200_000)}]],[]]`), await client("")]).toEqual([
    { status: 0, stdout: '"house:silly"\n', stderr: /Message 2 has more than 10000 parts/ },
    { status: 1, stdout: '"house:silly"\n', stderr: /never accepted the sign-up/ },
  ]);
});

test("a feeding may be a bare number that nothing follows", async () => {
  const config = { rules: { maxTurns: 1 } };
  const { port, played } = await hostGame(["house:silly", "house:silly"], {
    game: "evolution",
    seats: 3,
    seed: "fed",
    config,
  });
  await signUp(port, "two species", (message) => (message.length === 2 ? "[0,[],[],[[1]],[]]" : "1"));
  const { calls, seats } = await played;
  const feedings = calls.filter(({ seat, routine }) => seat === 3 && routine === "Feed");
  expect([feedings.map(({ result }) => result), seats[2].fault]).toEqual([
    [{ kind: "eat", species: 1 }],
    undefined,
  ]);
});

test("a player that the host calls must sign up too", async () => {
  const nameless = await listeningPlayer((socket) => socket.write("42 "));
  const { seats } = (await play([nameless, "house:silly", "house:silly"], {
    game: "evolution",
  })) as Transcript;
  expect(seats[0]).toMatchObject({ team: nameless, fault: { kind: "protocol", expected: /its name/ } });
});

test("the command listens on the loopback address, and prints a name as text", async () => {
  const host = startCardroom([
    "play",
    "house:silly",
    "house:silly",
    "--game",
    "evolution",
    "--listen",
    0,
    "--seats",
    3,
  ]);
  onTestFinished(() => void host.kill("SIGKILL"));
  const port = Number(await until(() => /Listening on 127\.0\.0\.1:(\d+)/.exec(host.stderr())?.[1]));
  await signUp(port, "a\u001b[2J\nb");
  expect(await host.exited).toEqual([0, null]);
  await until(() => host.stdout().includes("Points"));
  for (const output of [host.stdout(), host.stderr()]) {
    expect([output.includes("a\\u001b[2J\\nb"), output.includes("\u001b")]).toEqual([true, false]);
  }
});

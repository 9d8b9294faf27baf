import { once } from "node:events";
import { type AddressInfo, createConnection, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { play } from "./pool.js";
import type { Transcript } from "../../host/engine/transcript.js";
import { startCardroom, until } from "./processes.js";

/** A remote player of the test's own making, which lasts as long as the test. Gives its address. */
export async function listeningPlayer(onConnection: (socket: Socket) => void) {
  const server = createServer({ noDelay: true }, (socket) => onConnection(tidied(socket))).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function dial(port: number) {
  const socket = tidied(createConnection({ host: "127.0.0.1", port, noDelay: true }));
  await once(socket, "connect");
  return socket;
}

function tidied(socket: Socket) {
  socket.unref();
  return socket.on("error", () => undefined);
}

/** Cardroom ends each value with a line break. */
export function onMessage(socket: Socket, handle: (message: never) => void) {
  createInterface({ input: socket })
    .on("line", (line) => handle(JSON.parse(line) as never))
    .on("error", () => undefined);
}

/** `cardroom remote` on a free port, for as long as the test lasts. */
export async function offer(player: string, ...flags: string[]) {
  const remote = startCardroom(["remote", player, "--port", 0, "--json", ...flags]);
  onTestFinished(() => void remote.kill("SIGTERM"));
  const { host, port } = JSON.parse(await until(remote.stdout));
  return { ...remote, port: port as number, address: `tcp://${host}:${port}` };
}

/** Starts a game that listens on a free port. */
export async function hostGame(players: string[], options: Parameters<typeof play>[1]) {
  const notices: string[] = [];
  const played = play(players, { ...options, listen: 0, onNotice: (text) => notices.push(text) });
  const port = Number(await until(() => /Listening on 127\.0\.0\.1:(\d+)/.exec(notices.join())?.[1]));
  return { played: played as Promise<Transcript>, port, notices };
}

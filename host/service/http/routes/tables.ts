import websocket, { type WebSocket } from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { ownPlayerOf } from "../../course/own-player.js";
import type { Service } from "../../course/service.js";
import type { Actor } from "../../course/types.js";
import { Lobby, type Visitor } from "../../tables/lobby.js";
import { liveGames, menuFor } from "../../tables/setting.js";
import type { TableTerms } from "../../tables/terms.js";
import { actorOf, COOKIE, HttpError } from "../access.js";
import { route } from "../schemas.js";

const MAX_MESSAGE_BYTES = 4096;
const MAX_MESSAGES_A_SECOND = 200;
const MAX_CONNECTIONS = 500;
/** Well above the calls of the longest game, which a page gets at once when it returns. */
const MAX_UNSENT_BYTES = 16 * 2 ** 20;
const PING_EVERY_MS = 10_000;
const GOODBYE_MS = 1000;
const CLOSE_CODES = { policy: 1008, reconnect: 1012, tryLater: 1013 };

export interface TableOptions {
  admitsGuests: boolean;
  terms: TableTerms;
}

export async function tableRoutes(
  app: FastifyInstance,
  service: Service,
  { admitsGuests, terms }: TableOptions,
): Promise<void> {
  const { course } = service;
  const games = liveGames(course.game);
  const lobby = new Lobby(games, terms, service.options.pool);
  const access = admitsGuests ? "anyone" : "signed-in";
  // Added before the plug-in's own hook, so that people are told before their sockets close.
  app.addHook("preClose", async () => {
    await lobby.close();
    // A page that has lost its network would be waited for.
    setTimeout(() => app.websocketServer.clients.forEach((socket) => socket.terminate()), GOODBYE_MS).unref();
  });
  await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES } });

  // A socket keeps the cookie that it was opened with. When a browser drops or changes that, each page that has the
  // same must connect again, and so show what it has now. Those in other browsers return to their seats.
  const cookieOf = new WeakMap<WebSocket, string | undefined>();
  app.addHook("onResponse", async ({ cookies }, reply) => {
    if (!reply.hasHeader("set-cookie") || cookies[COOKIE] === undefined) return;
    for (const socket of app.websocketServer.clients)
      if (cookieOf.get(socket) === cookies[COOKIE]) socket.close(CLOSE_CODES.reconnect);
  });

  app.get("/api/tables", route(access, "The games of the live tables", {}), (request) =>
    menuFor(games, ownPlayerOf(course, actorOf(course, request))),
  );
  app.route({
    method: "GET",
    url: "/api/tables/socket",
    ...route(access, "The WebSocket of the lobby and the live tables", {}),
    handler() {
      throw new HttpError(426, "bad-request", "This address is for a WebSocket.");
    },
    wsHandler(socket, request) {
      if (lobby.visitorCount >= MAX_CONNECTIONS)
        return socket.close(CLOSE_CODES.tryLater, "The server is full.");
      // A browser sends the cookie with any page's WebSocket, so another page's is only a guest's.
      const actor = (): Actor | undefined => (isFromOwnPage(request) ? actorOf(course, request) : undefined);
      if (!admitsGuests && !actor())
        return socket.close(CLOSE_CODES.policy, "The Origin header is not this host.");
      cookieOf.set(socket, request.cookies[COOKIE]);
      socket.on("message", () => {
        if (!admitsGuests && !actor()) socket.close(CLOSE_CODES.policy, "Your link is no longer valid.");
      });
      attend(lobby, socket, { team: () => teamOf(actor()), ownPlayer: () => ownPlayerOf(course, actor()) });
    },
  });
}

const teamOf = (actor: Actor | undefined): string | undefined =>
  actor?.role === "team" ? actor.name : undefined;

function isFromOwnPage({ headers: { origin, host } }: FastifyRequest): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

function attend(lobby: Lobby, socket: WebSocket, signedIn: Omit<Visitor, "send">): void {
  const visitor: Visitor = {
    ...signedIn,
    send(message) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else socket.send(JSON.stringify(message));
    },
  };
  let [second, messages, hasPonged] = [0, 0, true];
  socket.on("message", (data: Buffer) => {
    const now = Math.floor(performance.now() / 1000);
    [second, messages] = [now, now === second ? messages + 1 : 1];
    if (messages > MAX_MESSAGES_A_SECOND) socket.close(CLOSE_CODES.policy, "Too many messages.");
    if (socket.readyState === socket.OPEN) lobby.hear(visitor, data.toString());
  });

  // A phone that loses its network closes nothing.
  const pinging = setInterval(() => {
    if (hasPonged) socket.ping();
    else socket.terminate();
    hasPonged = false;
  }, PING_EVERY_MS);
  socket.on("pong", () => (hasPonged = true));
  socket.on("close", () => {
    clearInterval(pinging);
    lobby.exit(visitor);
  });
  lobby.enter(visitor);
}

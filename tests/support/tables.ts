import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { ServerMessage } from "../../host/service/tables/messages.js";
import type { TableTerms } from "../../host/service/tables/terms.js";
import { inserting } from "./players.js";
import { until } from "./processes.js";
import { serveCourse } from "./service.js";

type Message<Type> = Extract<ServerMessage, { type: Type }>;
type Question = { routine: string; args: readonly unknown[] };

export const SEED = "a seed that no client may learn";

/** A server with no pauses between moves, which lasts as long as the test. */
export async function serveTables(terms: Partial<TableTerms> = {}, options: object = {}) {
  const course = await serveCourse({
    tables: true,
    tableTerms: { momentMs: 0, newSeed: () => SEED, ...terms },
    ...options,
  });
  onTestFinished(() => course.close());
  return { ...course, visit: (headers?: Record<string, string>) => visit(course.url, headers) };
}

async function visit(url: string, headers?: Record<string, string>) {
  const socket = new WebSocket(`${url.replace("http", "ws")}api/tables/socket`, { headers });
  /** Every frame, as it came. */
  const traffic: string[] = [];
  const unread: ServerMessage[] = [];
  let strategy: ((question: Question) => unknown) | undefined;
  let prompt: Message<"prompt">["prompt"] = null;

  const send = (message: unknown) =>
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  const respond = () =>
    prompt &&
    strategy &&
    send({ type: "answer", prompt: prompt.id, answer: prompt.question && strategy(prompt.question) });
  socket.on("message", (data) => {
    const message = JSON.parse(data.toString()) as ServerMessage;
    traffic.push(data.toString());
    unread.push(message);
    if (message.type !== "prompt") return;
    prompt = message.prompt;
    respond();
  });
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");

  /** The first message of that type that has not been taken yet. */
  async function next<Type extends ServerMessage["type"]>(
    type: Type,
    fits: (message: Message<Type>) => unknown = () => true,
  ) {
    const place = await until(
      () => unread.findIndex((message) => message.type === type && fits(message as Message<Type>)) + 1,
    );
    return unread.splice(place - 1, 1)[0] as Message<Type>;
  }
  const messages = () => traffic.map((text) => JSON.parse(text) as ServerMessage);
  return {
    socket,
    traffic,
    closed,
    send,
    next,
    messages,
    calls: () => messages().flatMap((message) => ("calls" in message ? message.calls : [])),
    asked: () => until(() => prompt),
    errorAt: (message: unknown) => (send(message), next("error")),
    /** Answers every prompt from now on. */
    play: (given: typeof strategy) => ((strategy = given), respond()),
  };
}

export type Guest = Awaited<ReturnType<typeof visit>>;

export const creation = (changes: Record<string, unknown> = {}) => ({
  type: "create",
  name: "Player One",
  icon: "sun",
  game: "mahjong",
  isSolo: true,
  choices: changes.game === "sevens" ? {} : { hands: 1 },
  ...changes,
});

/** The first creates a table, the others join it, and the game begins. */
export async function sitTogether([creator, ...others]: Guest[], changes: object = {}) {
  creator.send(creation({ isSolo: false, ...changes }));
  const { table } = await creator.next("waiting");
  for (const [index, other] of others.entries()) {
    other.send({ type: "join", table: table.id, name: `Player ${index + 2}`, icon: "moon" });
    await other.next("waiting");
  }
  creator.send({ type: "start" });
  return Promise.all([creator, ...others].map((guest) => guest.next("table")));
}

/** A course of Sevens for two, in which T11's entered player throws at its second card. */
export async function serveOwnPlayer(terms: Partial<TableTerms> = {}) {
  const course = await serveTables(terms);
  await course.enrol("T11", "T12");
  await course.call("staff", "PUT /api/settings", {
    rules: { GameSpecialNum: 3, handSize: 8 },
    tableSizes: [2],
  });
  await course.call("staff", "PUT /api/terms", {
    title: "Course",
    deadlines: { optional: null, final: null },
    lastUploadCounts: true,
  });
  await course.verdict(
    await course.upload("T11", inserting("play", 'if (hand.length === 7) throw new Error("our bug");')),
  );
  return course;
}

/** Claims all that it can, and discards its first tile. */
export function eagerMahjong({ routine, args }: Question) {
  const [{ tiles, claims }] = args as [{ tiles: string[]; claims: unknown[] }];
  return routine === "ClaimTile" ? claims[0] : { kind: "discard", tile: tiles[0] };
}

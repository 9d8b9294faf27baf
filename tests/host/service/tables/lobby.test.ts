import { describe, expect, test } from "vitest";
import { Lobby } from "../../../../host/service/tables/lobby.js";
import type { ServerMessage } from "../../../../host/service/tables/messages.js";
import { STANDARD_TERMS } from "../../../../host/service/tables/terms.js";
import { liveGames } from "../../../../host/service/tables/setting.js";
import { sevens } from "../../../support/built-in.js";
import { testPool } from "../../../support/pool.js";
import { creation, eagerMahjong, serveOwnPlayer, serveTables } from "../../../support/tables.js";

const joining = (table: string, name = "Player Two") => ({ type: "join", table, name, icon: "moon" });
const names = ({ table }: { table: { people: { name: string }[] } }) => table.people.map(({ name }) => name);

test("a table is listed as it fills, starts at its creator's word, and then leaves the lobby", async () => {
  const { visit } = await serveTables();
  const [creator, second, onlooker] = await Promise.all([visit(), visit(), visit()]);
  creator.send(creation({ isSolo: false, choices: { limit: 500 } }));
  const [listing] = (await onlooker.next("lobby", ({ tables }) => tables.length > 0)).tables;
  expect(listing).toMatchObject({
    title: "Mahjong",
    seats: 4,
    terms: [
      ["Score limit", 500],
      ["Most hands", 64],
    ],
    people: [{ name: "Player One", icon: "sun" }],
  });
  expect(await creator.errorAt({ type: "start" })).toMatchObject({
    code: "refused",
    message: /second person/,
  });

  second.send(joining(listing.id));
  expect(names(await creator.next("waiting", ({ table }) => table.people.length === 2))).toEqual([
    "Player One",
    "Player Two",
  ]);
  await onlooker.next("lobby", ({ tables }) => tables[0]?.people.length === 2);
  expect(await second.errorAt({ type: "start" })).toMatchObject({ code: "refused", message: /creator/ });

  creator.send({ type: "start" });
  const { sitters, seat, parameters } = await second.next("table");
  expect(sitters.map(({ name }) => name).sort()).toEqual([
    "Computer 1",
    "Computer 2",
    "Player One",
    "Player Two",
  ]);
  expect([sitters[seat - 1].name, parameters.ScoreLimit]).toEqual(["Player Two", 500]);
  expect(await onlooker.errorAt(joining(listing.id))).toMatchObject({ code: "stale", message: /has begun/ });
  expect(onlooker.messages().findLast(({ type }) => type === "lobby")).toMatchObject({ tables: [] });
});

test("a full table turns the next one away, and the second becomes its creator when the first leaves", async () => {
  const { visit } = await serveTables();
  const [first, second, third] = await Promise.all([visit(), visit(), visit()]);
  first.send(creation({ isSolo: false, game: "sevens", seats: 2 }));
  const { id } = (await first.next("waiting")).table;
  second.send(joining(id));
  await second.next("waiting");
  expect(await third.errorAt(joining(id))).toMatchObject({ code: "full" });
  first.send({ type: "leave" });
  expect(names(await second.next("waiting", ({ isCreator }) => isCreator))).toEqual(["Player Two"]);
});

test("tables are limited, and one is free again when it is left, dropped or finished", async () => {
  const { visit } = await serveTables({ maxTables: 1, awayMs: 50, awayWhileWaitingMs: 50 });
  const endings = [
    [true, (guest) => guest.send({ type: "leave" })],
    [true, (guest) => guest.socket.terminate()],
    [false, (guest) => guest.socket.terminate()],
    [true, (guest) => guest.play(eagerMahjong)],
  ] as const;
  for (const [isSolo, end] of endings) {
    const [guest, next] = [await visit(), await visit()];
    await next.next("lobby");
    guest.send(creation({ isSolo }));
    await next.next("lobby", ({ isFull }) => isFull);
    expect(await next.errorAt(creation())).toMatchObject({ code: "full", message: /try again later/ });
    await end(guest);
    await next.next("lobby", ({ isFull }) => !isFull);
  }
});

test("a table that is never started is closed", async () => {
  const guest = await (await serveTables({ maxTables: 1, waitingMs: 50 })).visit();
  await guest.next("lobby");
  guest.send(creation({ isSolo: false }));
  expect((await guest.next("unseated")).message).toMatch(/waited too long/);
  await guest.next("lobby", ({ isFull }) => !isFull);
});

test("a bad message gets an error that names its cause, and the connection goes on", async () => {
  const guest = await (await serveTables()).visit();
  for (const [message, code, cause] of [
    ["{", "malformed", /must be JSON/],
    ["null", "malformed", /message is wrong/],
    [{ type: "shuffle" }, "malformed", /type is wrong/],
    [creation({ name: " \u200b " }), "malformed", /name.*must not be empty/],
    [creation({ name: "x".repeat(31) }), "malformed", /name.*30 characters/],
    [creation({ name: "a\nb" }), "malformed", /name.*control/],
    [creation({ name: "a\u202e" }), "malformed", /name.*control/],
    [creation({ choices: { limt: 500 } }), "refused", /no choice of "limt"/],
    [creation({ icon: "computer" }), "malformed", /icon/],
    [creation({ game: "nimmt" }), "refused", /no tables for "nimmt"/],
    [creation({ seats: 3 }), "refused", /4 seats, and not 3/],
    [
      creation({ choices: { limit: 99 } }),
      "refused",
      /^Score limit must be a whole number from 100 to 999999, but is 99.$/,
    ],
    [creation({ choices: { limit: 0, hands: 65 } }), "refused", /^Score limit must .* Most hands must /],
    [creation({ opponent: "submissions/mahjong/T11" }), "refused", /has no player/],
    [creation({ opponent: "own" }), "refused", /sign in/],
    [joining("no such table"), "stale", /gone/],
    [{ type: "answer", prompt: 1 }, "stale", /at no table/],
  ]) {
    expect(await guest.errorAt(message)).toEqual({ type: "error", code, message: cause });
  }
  guest.send(creation({ name: "😀".repeat(30) }));
  await guest.next("table");
  expect(await guest.errorAt(creation())).toMatchObject({ code: "stale", message: /at a table already/ });
});

test("a huge message or a flood ends that connection alone", async () => {
  const { visit } = await serveTables();
  const [huge, flooding, sound] = await Promise.all([visit(), visit(), visit()]);
  sound.send(creation());
  huge.send("x".repeat(5000));
  for (let count = 0; count < 2000; count++) flooding.send("{}");
  expect(await Promise.all([huge.closed, flooding.closed])).toEqual([1009, 1008]);
  sound.play(eagerMahjong);
  await sound.next("over");
});

test("/tables/ leads to the lobby, and so does the page for a wrong address, under a proxy's path too", async () => {
  const { url, call } = await serveTables();
  const behindProxy = (link: string, from: string) =>
    new URL(link, `https://example.org/course/${from}`).pathname;
  const { headers } = await fetch(`${url}tables/`, { redirect: "manual" });
  expect(behindProxy(headers.get("location"), "tables/")).toBe("/course/tables");
  for (const path of ["table", "tables/7/?a=/"]) {
    const { status, bytes } = await call(null, `GET /${path}`, undefined, { accept: "text/html" });
    const links = [...bytes.toString().matchAll(/<a href="(.*?)"/g)].map(([, link]) =>
      behindProxy(link, path),
    );
    expect([status, links]).toEqual([404, ["/course/", "/course/tables"]]);
  }
});

test("a server that is stopping tells its tables, and opens no new one", async () => {
  const lobby = new Lobby(liveGames(sevens), STANDARD_TERMS, testPool());
  const heard: ServerMessage[] = [];
  const visitor = { send: (message: ServerMessage) => void heard.push(message), ownPlayer: () => undefined };
  lobby.enter(visitor);
  lobby.hear(visitor, JSON.stringify(creation()));
  const closing = lobby.close();
  lobby.hear(visitor, JSON.stringify(creation()));
  await closing;
  const refusals = heard.flatMap((message) =>
    "message" in message ? [[message.type, message.message]] : [],
  );
  expect(refusals).toEqual([
    ["unseated", /is stopping/],
    ["error", /is stopping/],
  ]);
});

describe("who is let in", () => {
  test("without --tables, only those who are signed in, and from no other site's page", async () => {
    const course = await serveTables({}, { tables: false });
    await course.enrol("T11");
    const cookie = `cardroom=${course.teams.T11}`;
    await expect(course.visit()).rejects.toThrow(/401/);
    expect(await (await course.visit({ cookie, origin: "http://127.0.0.1:1" })).closed).toBe(1008);
    const team = await course.visit({ cookie, origin: new URL(course.url).origin });
    await team.next("lobby");
    await course.call("staff", "POST /api/teams/T11/token");
    team.send(creation());
    expect([await team.closed, team.messages().at(-1)?.type]).toEqual([1008, "lobby"]);
  });

  test("a guest reaches nothing of the course, even with a seat's key", async () => {
    const course = await serveTables();
    await course.enrol("T11");
    await course.call("staff", "PUT /api/settings", { rules: { GameSpecialNum: 3 } });
    const guest = await course.visit();
    guest.send(creation({ game: "sevens" }));
    const { key } = await guest.next("seated");
    expect((await guest.next("table")).parameters.GameSpecialNum).toBe(7);
    expect(Object.keys(await course.get(key, "/api/tables"))).toEqual(["games"]);
    for (const path of ["course", "teams/T11", "overview", "settings"])
      expect((await course.call(key, `GET /api/${path}`)).status).toBe(401);
  });

  test("a team plays against its own entered player, on the course's rules, and sees its fault", async () => {
    const course = await serveOwnPlayer({ turnMs: 1, maxTimeouts: 99 });
    expect((await course.get("T11", "/api/tables")).own).toEqual({ team: "T11", game: "sevens" });

    const own = creation({ game: "sevens", seats: 2, opponent: "own" });
    const [team, rival, borrowed] = await Promise.all([
      course.visit({ authorization: `Bearer ${course.teams.T11}` }),
      course.visit({ authorization: `Bearer ${course.teams.T12}` }),
      course.visit({ cookie: `cardroom=${course.teams.T11}`, origin: "http://127.0.0.1:1" }),
    ]);
    for (const other of [rival, borrowed])
      expect(await other.errorAt(own)).toMatchObject({ message: /sign in as a team/ });
    expect(await team.errorAt({ ...own, isSolo: false })).toMatchObject({
      message: /only at a single player's table/,
    });

    team.send(own);
    expect((await team.next("table")).parameters.GameSpecialNum).toBe(3);
    await team.next("notice", ({ message }) => message.includes("T11, copy 1 has faulted"));
    const { results } = await team.next("over");
    expect(results.find(({ fault }) => fault)).toMatchObject({
      name: "T11, copy 1",
      rank: 2,
      fault: { message: /our bug/, file: "T11.ts" },
    });
  });

  test("a team's own player stops playing against one who has signed out, or whose link is renewed", async () => {
    const course = await serveOwnPlayer();
    const own = creation({ game: "sevens", seats: 2, opponent: "own" });
    const [cookie, authorization] = [`cardroom=${course.teams.T11}`, `Bearer ${course.teams.T11}`];
    const [tab, script] = await Promise.all([course.visit({ cookie }), course.visit({ authorization })]);
    for (const guest of [tab, script]) guest.send(own);
    const [{ key }] = await Promise.all([tab.next("seated"), script.next("table")]);

    await course.call(null, "DELETE /api/session", undefined, { cookie, "x-cardroom": "1" });
    expect(await tab.closed).toBe(1012);
    const signedOut = await course.visit();
    signedOut.send({ type: "resume", key });
    expect((await signedOut.next("unseated")).message).toMatch(/no longer signed in as T11/);

    script.send({ type: "ping" });
    await script.next("pong");
    expect(script.messages().filter(({ type }) => type === "unseated")).toEqual([]);
    await course.call("staff", "POST /api/teams/T11/token");
    script.send({ type: "ping" });
    expect((await script.next("unseated")).message).toMatch(/no longer signed in as T11/);
  });
});

test("tables keep within half of the memory", async () => {
  const lobby = new Lobby(liveGames(sevens), STANDARD_TERMS, testPool({ memoryMb: 400 }));
  const firstNews = [1, 2, 3].map(() => {
    const heard: ServerMessage[] = [];
    const visitor = {
      send: (message: ServerMessage) => void heard.push(message),
      ownPlayer: () => undefined,
    };
    lobby.hear(visitor, JSON.stringify(creation({ isSolo: false })));
    return heard[0];
  });
  await lobby.close();
  expect(firstNews).toMatchObject([
    { type: "seated" },
    { type: "seated" },
    { code: "full", message: /no memory/ },
  ]);
});

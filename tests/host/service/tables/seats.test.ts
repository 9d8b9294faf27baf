// What becomes of a person's seat, whatever the person does.
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Lobby } from "../../../../host/service/tables/lobby.js";
import { liveGames } from "../../../../host/service/tables/setting.js";
import { STANDARD_TERMS } from "../../../../host/service/tables/terms.js";
import { GAMES, sevens } from "../../../support/built-in.js";
import { testPool } from "../../../support/pool.js";
import { until, workersOf } from "../../../support/processes.js";
import { creation, eagerMahjong, serveTables, sitTogether } from "../../../support/tables.js";
import { closeIdleWorkers } from "../../../support/test-worker.js";

beforeAll(closeIdleWorkers);

test("a stale or illegal answer gets an error, and the question stands", async () => {
  const guest = await (await serveTables()).visit();
  guest.send(creation());
  const { id } = await guest.asked();
  const answering = (prompt: number, answer: unknown) => guest.errorAt({ type: "answer", prompt, answer });
  expect(await answering(id + 1, { kind: "pass" })).toMatchObject({ code: "stale" });
  for (const answer of [undefined, [[[]]], { kind: "discard", tile: "0B" }, { kind: "mahjong" }]) {
    expect(await answering(id, answer)).toMatchObject({
      code: "illegal",
      message: /^That is not allowed: the player /,
    });
  }
  expect((await guest.asked()).id).toBe(id);

  guest.play(eagerMahjong);
  await guest.next("calls", ({ calls }) => calls.some((call) => "result" in call));
  expect(await answering(id, { kind: "pass" })).toMatchObject({ code: "stale" });
  expect((await guest.next("over")).results.filter(({ fault }) => fault)).toEqual([]);
});

test("a dropped connection returns to its seat, with all that it was told and the open question", async () => {
  const { visit } = await serveTables();
  const [dropping, staying] = [await visit(), await visit()];
  const [{ seat }] = await sitTogether([dropping, staying]);
  staying.play(eagerMahjong);
  const [{ key }, { id, question }] = [await dropping.next("seated"), await dropping.asked()];
  dropping.socket.terminate();
  await staying.next("sitters", ({ sitters }) => sitters[seat - 1].isAway);

  const [returning, stranger, otherWindow] = await Promise.all([visit(), visit(), visit()]);
  stranger.send({ type: "resume", key: "a guess" });
  expect((await stranger.next("unseated")).message).toMatch(/seat is gone/);
  returning.send({ type: "resume", key });
  expect(await returning.next("table")).toMatchObject({ seat, calls: dropping.calls() });
  expect(await returning.asked()).toMatchObject({ id, question });
  await staying.next("sitters", ({ sitters }) => !sitters[seat - 1].isAway);

  otherWindow.send({ type: "resume", key });
  expect((await returning.next("unseated")).message).toMatch(/another window/);
  otherWindow.play(eagerMahjong);
  expect((await otherWindow.next("over")).results[seat - 1].name).toBe("Player One");
});

test("one who is away at the end of the game still gets its results", async () => {
  const { visit } = await serveTables({ turnMs: 30, restMs: 30, maxTimeouts: Infinity });
  const [away, staying, returning] = await Promise.all([visit(), visit(), visit()]);
  await sitTogether([away, staying]);
  away.socket.terminate();
  const over = await staying.next("over");
  returning.send({ type: "resume", key: (await away.next("seated")).key });
  expect(await returning.next("over")).toEqual(over);
});

test("keys find their seats, and a seat can be given up from another connection", async () => {
  const { visit } = await serveTables();
  const [closing, staying, seeking] = await Promise.all([visit(), visit(), visit()]);
  await sitTogether([closing, staying], { game: "sevens" });
  const keys = [(await closing.next("seated")).key, (await staying.next("seated")).key, "a guess"];
  closing.socket.terminate();
  await staying.next("sitters", ({ sitters }) => sitters.some(({ isAway }) => isAway));
  seeking.send({ type: "find", keys });
  expect((await seeking.next("found")).seats).toEqual([
    { key: keys[0] },
    { key: keys[1], openAs: { name: "Player 2", title: "Sevens" } },
  ]);

  // The second is what a page sends that missed the first one's pong.
  for (const type of ["leave", "leave", "ping"]) seeking.send({ type, key: keys[0] });
  await Promise.all([
    seeking.next("pong"),
    staying.next("notice", ({ message }) => /One has left/.test(message)),
  ]);
  expect(seeking.messages().filter(({ type }) => type === "error")).toEqual([]);
});

test("one who is away at the start has the game's time to return, and hears of a missed turn", async () => {
  // With no sockets, the start follows the loss before any timer can run.
  const terms = { ...STANDARD_TERMS, awayWhileWaitingMs: 1, turnMs: 1, momentMs: 50, maxTimeouts: Infinity };
  const lobby = new Lobby(liveGames(sevens), terms, testPool());
  onTestFinished(() => lobby.close());
  const [creator, away, returning] = [1, 2, 3].map(() => {
    const heard = [];
    const visitor = { send: (message) => void heard.push(message), ownPlayer: () => undefined };
    return { visitor, heard, say: (message) => lobby.hear(visitor, JSON.stringify(message)) };
  });
  creator.say(creation({ isSolo: false, game: "sevens", seats: 2 }));
  away.say({ type: "join", table: creator.heard[1].table.id, name: "Player 2", icon: "moon" });
  lobby.exit(away.visitor);
  creator.say({ type: "start" });
  await until(() => creator.heard.filter(({ type }) => type === "notice").length >= 2);
  returning.say({ type: "resume", key: away.heard[0].key });
  expect(returning.heard[0].type).toBe("table");
  expect(returning.heard).toContainEqual({ type: "notice", message: expect.stringMatching(/time ran out/) });
});

describe.each(GAMES.filter(({ live }) => live))("$name", ({ name: game }) => {
  const ownMoves = (guest) => guest.calls().filter((call) => "result" in call);

  test("a turn times out, and a computer opponent takes over in mid-game from one who leaves", async () => {
    const { visit } = await serveTables({ turnMs: 30, restMs: 30, maxTimeouts: Infinity });
    const [leaving, staying] = [await visit(), await visit()];
    const [{ seat }] = await sitTogether([leaving, staying], { game });
    await until(() => ownMoves(leaving).length >= 3);
    leaving.send({ type: "leave" });
    expect((await leaving.next("notice")).message).toMatch(/time ran out/);
    expect(await leaving.next("unseated")).toEqual({ type: "unseated" });

    await staying.next("notice", ({ message }) => message.includes("Player One has left"));
    const { results } = await staying.next("over");
    expect(results[seat - 1]).toMatchObject({ name: "Computer for Player One", icon: "computer" });
    expect(results.filter(({ fault }) => fault)).toEqual([]);

    const messages = staying.messages();
    const handover = messages.findIndex(({ type }) => type === "sitters");
    const callsBefore = messages
      .slice(0, handover)
      .flatMap((message) => ("calls" in message ? message.calls : []));
    const [{ untilCall, sitters }] = (await staying.next("sitters")).earlier;
    expect([untilCall, sitters[seat - 1].name]).toEqual([callsBefore.length, "Player One"]);
  });

  test("the others see whose turn it is, with its clock, also on their return", async () => {
    const { visit } = await serveTables({ turnMs: 50_000 });
    const guests = [await visit(), await visit()];
    const seats = (await sitTogether(guests, { game })).map(({ seat }) => seat);
    // A claim is let go, until one of them has a turn.
    for (const guest of guests)
      guest.socket.on("message", (data) => {
        const { prompt } = JSON.parse(data.toString());
        if (prompt?.question?.routine === "ClaimTile")
          guest.send({ type: "answer", prompt: prompt.id, answer: { kind: "pass" } });
      });
    const { clocks } = await guests[0].next("clocks", ({ clocks }) => clocks.length > 0);
    expect(clocks).toEqual([{ seat: expect.toBeOneOf(seats), msLeft: expect.closeTo(50_000, -4) }]);
    const mover = seats.indexOf(clocks[0].seat);
    await guests[mover].asked();
    const returning = await visit();
    returning.send({ type: "resume", key: (await guests[1 - mover].next("seated")).key });
    expect((await returning.next("clocks")).clocks).toMatchObject([{ seat: seats[mover] }]);
  });
});

test("one who lets turn after turn run out, or stays away, loses the seat", async () => {
  const { visit } = await serveTables({ turnMs: 1500, maxTimeouts: 2, awayMs: 50 });
  const [idle, away, playing] = await Promise.all([visit(), visit(), visit()]);
  await sitTogether([idle, away, playing]);
  away.socket.terminate();
  playing.play(eagerMahjong);
  expect((await idle.next("unseated")).message).toMatch(/ran out 2 times in a row/);
  const names = (await playing.next("over")).results.map(({ name }) => name);
  expect(names.sort()).toEqual([
    "Computer 1",
    "Computer for Player 2",
    "Computer for Player One",
    "Player 3",
  ]);
});

test("the next hand is dealt only when all have seen the result", async () => {
  const { visit } = await serveTables();
  const [quick, slow] = [await visit(), await visit()];
  const [, { seat }] = await sitTogether([quick, slow], { choices: { hands: 2 } });
  quick.play(eagerMahjong);
  for (let prompt = await slow.asked(); prompt.question; prompt = await slow.asked()) {
    slow.send({ type: "answer", prompt: prompt.id, answer: eagerMahjong(prompt.question) });
    await slow.next("prompt", (next) => (next.prompt?.id ?? 0) > prompt.id);
  }
  // An error's round trip shows that the server has nothing more to send.
  await quick.errorAt("{");
  expect([quick, slow].map((guest) => guest.calls().at(-1)?.routine)).toEqual(["EndHand", "EndHand"]);
  expect(quick.messages().findLast(({ type }) => type === "clocks")).toMatchObject({ clocks: [{ seat }] });
  slow.play(eagerMahjong);
  await quick.next("calls", ({ calls }) =>
    calls.some(({ args }) => (args[0] as { hand?: number }).hand === 2),
  );
});

test("a table's processes end with it, and a worker's death ends only that table", async () => {
  const { visit } = await serveTables();
  const [unlucky, lucky] = [await visit(), await visit()];
  const workers = () => workersOf(process.pid).map(({ pid }) => pid);
  unlucky.send(creation());
  await unlucky.asked();
  const [first] = await until(() => workers().length === 1 && workers());
  lucky.send(creation());
  await lucky.asked();

  process.kill(first, "SIGKILL");
  unlucky.play(eagerMahjong);
  expect((await unlucky.next("unseated")).message).toMatch(/broke down on the server/);
  lucky.play(eagerMahjong);
  await lucky.next("over");
  expect(workers()).toEqual([]);
});

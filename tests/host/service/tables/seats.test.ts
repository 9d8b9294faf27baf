// What becomes of a person's seat, whatever the person does.
import { beforeAll, describe, expect, test } from "vitest";
import { GAMES } from "../../../support/built-in.js";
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
  await sitTogether([quick, slow], { choices: { hands: 2 } });
  quick.play(eagerMahjong);
  for (let prompt = await slow.asked(); prompt.question; prompt = await slow.asked()) {
    slow.send({ type: "answer", prompt: prompt.id, answer: eagerMahjong(prompt.question) });
    await slow.next("prompt", (next) => (next.prompt?.id ?? 0) > prompt.id);
  }
  // An error's round trip shows that the server has nothing more to send.
  await quick.errorAt("{");
  expect([quick, slow].map((guest) => guest.calls().at(-1)?.routine)).toEqual(["EndHand", "EndHand"]);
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

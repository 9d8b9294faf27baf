// What a socket carries, frame by frame.
import { expect, test } from "vitest";
import { mahjong, sevens } from "../../../support/built-in.js";
import type { Deal } from "../../../../host/games/sevens/types.js";
import { dealFromSeed } from "../../../../host/engine/seeds.js";
import { playsOf, sightOf } from "../../../../host/games/sevens/views/sight.js";
import { playOut, randomSeats } from "../../../support/games.js";
import { ownGame } from "../../../support/own-game.js";
import { creation, eagerMahjong, SEED, serveTables, sitTogether } from "../../../support/tables.js";

const tilesIn = (value: unknown) =>
  JSON.stringify(value).match(/(?<=")([1-9][BCD]|[ESWN]W|[RGW]D)(?=")/g) ?? [];
const sorted = (tiles: string[]) => tiles.toSorted();

test("in Mahjong, every tile on a socket is that player's own, or lies open on the table", async () => {
  const { visit } = await serveTables();
  const guests = [await visit(), await visit()];
  const tables = await sitTogether(guests, { choices: { hands: 3 } });
  for (const guest of guests) guest.play(eagerMahjong);
  await Promise.all(guests.map((guest) => guest.next("over")));
  const dealt = playOut(
    mahjong,
    dealFromSeed(mahjong, { limit: 1000, hands: 3 }, 4, SEED),
    randomSeats(4, "any"),
  ).calls;

  for (const [index, guest] of guests.entries()) {
    const { seat } = tables[index];
    // Its own books: the tiles that it was dealt, drew and claimed, less its discards.
    let own: string[] = [];
    const counted = { hiddenDraws: 0, questions: 0 };
    const checkQuestion = ({ tiles, sets }) => {
      expect(sorted([...tiles, ...tilesIn(sets)])).toEqual(sorted(own));
      counted.questions++;
    };
    for (const message of guest.messages()) {
      if (message.type === "prompt" && message.prompt?.question)
        checkQuestion(message.prompt.question.args[0] as never);
      else if (!("calls" in message)) expect(tilesIn(message)).toEqual([]);
      for (const call of "calls" in message ? message.calls : []) {
        expect(call.seat).toBe(seat);
        // eslint-disable-next-line @typescript-eslint/no-explicit-any -- the test reads raw traffic
        const [told] = call.args as any[];
        if (call.routine === "StartHand") {
          own = told.tiles;
          expect(tilesIn({ ...told, ownWind: 0, roundWind: 0 })).toEqual(own);
        } else if (call.routine === "EndHand") {
          expect(tilesIn({ ...told, win: told.win && { ...told.win, groups: 0, tile: 0 } })).toEqual([]);
        } else if (call.routine !== "Inform") checkQuestion(told);
        else if (told.seat === seat) {
          if (told.kind === "draw" || told.kind === "claim") own = [...own, told.tile];
          if (told.kind === "discard") own = own.toSpliced(own.indexOf(told.tile), 1);
        } else if (told.kind === "draw" || told.kind === "fishing") {
          expect(tilesIn(told)).toEqual([]);
          counted.hiddenDraws++;
        } else expect(["discard", "claim", "kong"]).toContain(told.kind);
      }
    }
    expect([counted.hiddenDraws > 50, counted.questions > 30]).toEqual([true, true]);
    expect(guest.calls()[0]).toEqual(dealt.find((call) => call.seat === seat));

    // Nor can it work out the wall, take the other's seat, or count how often the other was asked.
    const { key } = await guests[1 - index].next("seated");
    expect([SEED, key].filter((secret) => guest.traffic.join().includes(secret))).toEqual([]);
    const ids = guest
      .messages()
      .flatMap((message) => (message.type === "prompt" && message.prompt?.id) || []);
    expect(ids).toEqual(ids.map((_, place) => place + 1));
  }
});

test("nobody is told whose claim the table waits for", async () => {
  const { visit } = await serveTables();
  const guests = await Promise.all([visit(), visit(), visit(), visit()]);
  await sitTogether(guests, { choices: { hands: 2 } });
  for (const guest of guests)
    guest.play((question) => (question.routine === "ClaimTile" ? { kind: "pass" } : eagerMahjong(question)));
  await Promise.all(guests.map((guest) => guest.next("over")));

  // Without its own prompts and answers, each has heard the same frames in the same order.
  const isOwnAnswer = ({ routine }: { routine: string }) => ["TakeTurn", "ClaimTile"].includes(routine);
  const heard = guests.map((guest) =>
    guest
      .messages()
      .slice(guest.messages().findIndex(({ type }) => type === "table") + 1)
      .flatMap((message) =>
        message.type === "calls"
          ? message.calls.filter((call) => !isOwnAnswer(call)).map(({ routine }) => routine)
          : message.type,
      )
      .filter((type) => type !== "prompt" && type !== "lobby"),
  );
  expect(
    guests.flatMap((guest) => guest.calls()).filter(({ routine }) => routine === "ClaimTile").length,
  ).toBeGreaterThan(5);
  expect(heard).toEqual(Array(4).fill(heard[0]));

  // A clock starts and stops for each turn, and for each person at each hand's result. None does for a claim.
  const turns = guests.flatMap((guest) => guest.calls()).filter(({ routine }) => routine === "TakeTurn");
  expect(heard[0].filter((type) => type === "clocks").length).toBe(1 + 2 * (turns.length + 2 * 4));
});

test("a game that names no open questions shows nobody's clock", async () => {
  const { visit } = await serveTables({}, { game: await ownGame({}) });
  const guests = [await visit(), await visit()];
  await sitTogether(guests, { game: "high-card", choices: {} });
  for (const guest of guests) guest.play(({ among }) => among[0]);
  await guests[0].next("over");
  expect(
    guests[0].messages().flatMap((message) => (message.type === "clocks" ? message.clocks : [])),
  ).toEqual([]);
});

test("in Sevens, another's card is first named when it is played", async () => {
  const { visit } = await serveTables();
  const guest = await visit();
  guest.send(creation({ game: "sevens", seats: 3 }));
  const { seat, parameters } = await guest.next("table");
  guest.play(() => {
    const sight = sightOf(guest.calls(), parameters as never);
    return playsOf(sight.hand[0], sight, parameters as never)[0];
  });
  const { results } = await guest.next("over");

  const { opening } = dealFromSeed(sevens, sevens.rulesSchema.parse({}), 3, SEED) as Deal;
  const hidden = opening.flatMap((act) =>
    act.kind === "hands" ? act.cards.filter((_, index) => index + 1 !== seat) : [],
  );
  const firstMentions = hidden.map(
    ({ symbol, suit }) =>
      guest.calls().find(({ args }) => JSON.stringify(args).includes(`"${symbol}","${suit}"`))?.routine,
  );
  expect(firstMentions).toEqual(Array(34).fill("InformPlay"));
  // The page's own sums are the referee's.
  const { plays } = sightOf(guest.calls(), parameters as never);
  expect(results.map(({ points }) => points)).toEqual(
    [1, 2, 3].map((each) => plays.reduce((sum, play) => sum + (play.seat === each ? play.reward : 0), 0)),
  );
});

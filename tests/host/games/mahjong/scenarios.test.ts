// Each typical mistake is caught by the scenario that is named for it.
import { expect, test } from "vitest";
import simple from "../../../../host/games/mahjong/house/simple.js";
import { mahjong } from "../../../support/built-in.js";
import { chowFrom, KINDS, placeOf, without } from "../../../../host/games/mahjong/tiles.js";
import { failsScenario } from "../../../support/games.js";

const discard = (tile) => ({ kind: "discard", tile });
const count = (tiles, tile) => tiles.filter((held) => held === tile).length;

/** A sound player that takes the highest claim on offer, chows too. */
const eager = () => ({ ...simple(), ClaimTile: ({ claims }) => claims[0] });
const but = (routines) => () => ({ ...eager(), ...routines });
const expecting = (routine, holds) =>
  but({
    [routine]: (told) => (holds(told) ? eager()[routine](told) : expect.fail("It did not expect that")),
  });

/** Works out its own chows, from the lowest tiles that `starts` gives. */
const chowing = (starts) =>
  but({
    ClaimTile({ tile, tiles, claims }) {
      const held = [...tiles, tile];
      const first = starts(placeOf(tile)).find((place) =>
        [0, 1, 2].every((step) => held.includes(KINDS[place + step])),
      );
      return first === undefined ? claims[0] : { kind: "chow", lowest: KINDS[first] };
    },
  });
const around = (place) => [place - 2, place - 1, place];

/** Keeps its own tiles from what it is told, and throws if a question shows others. */
function bookkeeper({ skips = () => false, onMove = () => [], onClaim = () => [] } = {}) {
  return () => {
    let [seat, held] = [0, []];
    const checked = (routine, leaving) => (question) => {
      expect(held.toSorted()).toEqual(question.tiles.toSorted());
      const answer = eager()[routine](question);
      held = without(held, ...leaving(answer, question));
      return answer;
    };
    return {
      ...eager(),
      StartHand: (start) => ({ seat, tiles: held } = start),
      Inform(event) {
        if (event.seat !== seat || skips(event)) return;
        if (event.kind === "draw" || event.kind === "claim") held.push(event.tile);
        if (event.kind === "claim") held = without(held, ...event.set.tiles);
        if (event.kind === "discard") held = without(held, event.tile);
        if (event.kind === "kong") held = held.filter((tile) => tile !== event.tile);
      },
      TakeTurn: checked("TakeTurn", onMove),
      ClaimTile: checked("ClaimTile", onClaim),
    };
  };
}

/** Counts the tiles that it sees, and throws at a fifth of a kind. */
function counter({ forgets = true, added = 1 } = {}) {
  return () => {
    let seen = [];
    return {
      ...eager(),
      StartHand: () => forgets && (seen = []),
      Inform({ kind, tile, isAdded }) {
        if (kind === "discard") seen.push(tile);
        if (kind === "kong") seen.push(...Array(isAdded ? added : 4).fill(tile));
        expect(count(seen, tile)).toBeLessThanOrEqual(4);
      },
    };
  };
}

const MISTAKES = [
  [
    "takes its discard out, and again when it is told",
    "every-seat",
    bookkeeper({ onMove: ({ tile }) => [tile] }),
  ],
  [
    "expects the tile of every draw",
    "every-seat",
    expecting("Inform", ({ kind, tile }) => kind !== "draw" || tile),
  ],
  ["counts seats from 0", "every-seat", expecting("StartHand", ({ seat, scores }) => seat in scores)],
  [
    "has room for 13 tiles at the deal",
    "east-opens",
    expecting("StartHand", ({ tiles }) => tiles.length === 13),
  ],
  ["opens by discarding what it drew", "east-opens", but({ TakeTurn: ({ drawn }) => discard(drawn) })],
  [
    "takes dragons for Circles",
    "dragons",
    expecting("TakeTurn", ({ tiles }) => tiles.every((tile) => !tile.endsWith("D") || parseInt(tile) > 0)),
  ],
  ["makes a chow of dragons", "dragons", chowing(around)],
  ["always discards what it drew", "after-a-claim", but({ TakeTurn: ({ drawn }) => discard(drawn) })],
  [
    "keeps a claimed set among its tiles",
    "after-a-claim",
    bookkeeper({ skips: ({ kind }) => kind === "claim" }),
  ],
  [
    "names a chow by the discard",
    "several-chows",
    but({ ClaimTile: ({ claims, tile }) => ({ ...claims[0], lowest: tile }) }),
  ],
  ["runs a chow on into the next suit", "ends-of-suits", chowing(around)],
  [
    "chows anyone's discard",
    "chow-out-of-turn",
    chowing((place) => around(place).filter((first) => chowFrom(KINDS[first]))),
  ],
  [
    "takes its claim for granted",
    "outbid-claims",
    bookkeeper({
      skips: ({ kind }) => kind === "claim",
      onClaim: ({ kind, lowest }, { tile }) =>
        kind === "chow" ? without(chowFrom(lowest), tile) : [tile, tile],
    }),
  ],
  ["keeps a kong among its tiles", "concealed-kongs", bookkeeper({ skips: ({ kind }) => kind === "kong" })],
  ["overlooks a loose tile", "claimed-kongs", bookkeeper({ skips: ({ isLoose }) => isLoose })],
  [
    "expects to hold four of each kong",
    "added-kongs",
    expecting("TakeTurn", ({ kongs, tiles }) => kongs.every((tile) => count(tiles, tile) === 4)),
  ],
  ["counts an added kong as four more tiles", "others-kongs", counter({ added: 4 })],
  [
    "takes a robbed tile for the last discard",
    "robbing",
    () => {
      let last;
      return {
        ...eager(),
        Inform: ({ kind, tile }) => kind === "discard" && (last = tile),
        ClaimTile: ({ tile, claims }) => (tile === last ? claims[0] : undefined),
      };
    },
  ],
  [
    "declares a kong whenever it holds four",
    "empty-wall",
    but({
      TakeTurn(turn) {
        const tile = turn.tiles.find((held) => count(turn.tiles, held) === 4);
        return tile ? { kind: "kong", tile } : eager().TakeTurn(turn);
      },
    }),
  ],
  [
    "expects a winner when the wall is empty",
    "drawn-hands",
    expecting("EndHand", ({ ending }) => ending !== "empty-wall"),
  ],
  [
    "knows nothing of three claims",
    "drawn-hands",
    expecting("EndHand", ({ ending }) => ending !== "three-claims"),
  ],
  [
    "moves East on with every hand",
    "drawn-hands",
    expecting("StartHand", ({ hand, east }) => east === ((hand - 1) % 4) + 1),
  ],
  [
    "takes its seat for its wind",
    "four-rounds",
    expecting("StartHand", ({ seat, tiles }) => tiles.length === (seat === 1 ? 14 : 13)),
  ],
  ["knows only three rounds", "four-rounds", expecting("StartHand", ({ roundWind }) => roundWind !== "NW")],
  ["keeps the discards of earlier hands", "four-rounds", counter({ forgets: false })],
  [
    "expects a turn in every hand",
    "won-on-the-deal",
    () => {
      let discards = [];
      return {
        ...eager(),
        StartHand: () => (discards = []),
        Inform: ({ kind, tile }) => kind === "discard" && discards.push(tile),
        EndHand: () => discards.at(-1).length,
      };
    },
  ],
  [
    "expects no score above 1000",
    "other-limits",
    expecting("EndHand", ({ win }) => !win || win.score <= 1000),
  ],
  [
    "looks for the pair in every win",
    "other-limits",
    expecting("EndHand", ({ win }) => !win || win.groups.some(({ kind }) => kind === "pair")),
  ],
];

test.each(MISTAKES)("a player that %s fails %s", (_mistake, caughtBy, player) => {
  expect(failsScenario(mahjong, caughtBy, player)).toBe(true);
});

test.each(mahjong.scenarios)(
  "$name is meant for some mistake, and passes the same players without one",
  ({ name }) => {
    expect(MISTAKES.map(([, caughtBy]) => caughtBy)).toContain(name);
    const fails = [bookkeeper(), counter()].map((player) => failsScenario(mahjong, name, player));
    expect(fails).toEqual([false, false]);
  },
);

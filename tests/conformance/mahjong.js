import { sum } from "../../dist/host/base/lists.js";
import { arrangementsOf } from "../../dist/host/games/mahjong/hands/arrangements.js";
import { isComplete, waitsOf } from "../../dist/host/games/mahjong/hands/complete.js";
import { specialHandOf } from "../../dist/host/games/mahjong/hands/special.js";
import { paymentsFor } from "../../dist/host/games/mahjong/scoring/payments.js";
import { scoreOf } from "../../dist/host/games/mahjong/scoring/score.js";
import { countsOf, isTile, sorted, WINDS } from "../../dist/host/games/mahjong/tiles.js";

const LIMIT = 1000;
/** Payments are listed from East, so East has the first seat. */
const EAST = 1;
const SOURCES = { deal: "deal", wall: "wall", loose: "loose", discard: "discard", rob: "robbed" };
const FLAGS = ["standing", "lastTile", "eastFirstDiscard", "kongUponKong"];

function checked(what, value, isKnown) {
  if (!isKnown(value)) throw new Error(`${JSON.stringify(value)} is no ${what}`);
  return value;
}

const readTile = (tile) => checked("tile", tile, isTile);
const readWind = (letter) => `${checked("wind", letter, () => WINDS.includes(`${letter}W`))}W`;

function readHand({ seatWind, roundWind, concealed, melds, winTile, winBy, flags }) {
  for (const flag of flags) checked("flag", flag, () => FLAGS.includes(flag));
  return {
    concealed: concealed.map(readTile),
    sets: melds.map(({ kind, tiles, concealed }) => ({
      kind,
      tiles: tiles.map(readTile),
      isConcealed: concealed,
    })),
    tile: readTile(winTile),
    source: SOURCES[checked("way to win", winBy, () => Object.hasOwn(SOURCES, winBy))],
    ownWind: readWind(seatWind),
    roundWind: readWind(roundWind),
    isStanding: flags.includes("standing"),
    isWallEmpty: flags.includes("lastTile"),
    isEastsFirstDiscard: flags.includes("eastFirstDiscard"),
    looseTiles: flags.includes("kongUponKong") ? 2 : Number(winBy === "loose"),
    limit: LIMIT,
  };
}

/** Our result under the cases' own keys, or null for a hand that is not complete. */
function resultOf(hand, keys) {
  if (!isComplete([...hand.concealed, hand.tile], hand.sets)) return null;
  const { score, points, doubles, limitHands } = scoreOf(hand);
  const result = {
    score,
    points: sum(points.map((item) => item.points)),
    doubles: sum(doubles.map((item) => item.doubles)),
    limitHands: limitHands.toSorted(),
    paymentsESWN: paymentsFor(score, EAST + WINDS.indexOf(hand.ownWind), EAST),
  };
  return Object.fromEntries(keys.map((key) => [key, result[key]]));
}

export const CASE_FILES = {
  /** Wins that xmj scored. `differs` names its rules that are not ours: its only place, and a discarder who pays for all. */
  "xmj-wins.jsonl"(line) {
    const { xmj, differs, ourScore, ...win } = JSON.parse(line);
    const expected = { score: differs.includes("onlyPlace") ? ourScore : xmj.score };
    if (!differs.includes("onlyPlace") && !differs.includes("cannon"))
      expected.paymentsESWN = xmj.paymentsESWN;
    return { expected, actual: resultOf(readHand(win), Object.keys(expected)) };
  },

  /** Special and limit hands, and near misses. `expected` is null if the hand is not complete. */
  "rare-hands.jsonl"(line) {
    const { expected, waits, ...win } = JSON.parse(line);
    const hand = readHand(win);
    const result = expected && { ...expected, limitHands: (expected.limitHands ?? []).toSorted() };
    const ours = resultOf(hand, Object.keys(result ?? {}));
    // Limit hands do not stack, so a case need not name all those that its hand is.
    if (ours && result?.limitHands.length > 0)
      ours.limitHands = ours.limitHands.filter((name) => result.limitHands.includes(name));
    return {
      expected: { waits: sorted(waits), result },
      actual: { waits: waitsOf(hand.concealed, hand.sets), result: ours },
    };
  },

  /** Fourteen tiles, and how far they are from an ordinary hand and from Unique Wonder. Only -1, complete, is used. */
  "shanten.tsv"(line) {
    const [hand, ...distances] = line.split("\t");
    if (hand === "tiles") return undefined;
    const tiles = hand.split(" ").map(readTile);
    const [isOrdinary, isWonder] = [0, 1].map(
      (column) => Number(checked("distance", distances[column], (text) => /^-?\d+$/.test(text))) === -1,
    );
    const special = specialHandOf(countsOf(tiles));
    return {
      expected: { isOrdinary, isWonder, isEither: isOrdinary || isWonder },
      actual: {
        isOrdinary: arrangementsOf(tiles).length > 0,
        isWonder: special === "Unique Wonder",
        // The file does not know the Wriggly Snake, which is complete too.
        isEither: isComplete(tiles, []) && special !== "Wriggly Snake",
      },
    };
  },
};

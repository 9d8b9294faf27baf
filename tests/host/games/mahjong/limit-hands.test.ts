import { expect, test } from "vitest";
import { scoreOf } from "../../../../host/games/mahjong/scoring/score.js";
import { tiles, win } from "./notation.js";

const ORDINARY = "678B 456C 789D 55B 23D";
const DRAWN = { source: "wall" };

test.each([
  [["Wriggly Snake"], "123456789C ESWNW + 5C", {}],
  [["Wriggly Snake"], "12346789B EESWNW + 5B", DRAWN],
  [["Unique Wonder"], "19B 19C 19D ESWNW RGWD + RD", DRAWN],
  [["Unique Wonder"], "119B 19C 19D ESWNW RGD + WD", { source: "robbed" }],
  [["Gates of Heaven"], "1112345678999D + 5D", {}],
  [["Gates of Heaven"], "1112245678999D + 3D", {}],
  [["Heaven's Blessing"], `${ORDINARY} + 4D`, { source: "deal", ownWind: "EW" }],
  [["Earth's Blessing"], `${ORDINARY} + 4D`, { isEastsFirstDiscard: true }],
  [["Four Kongs"], "2222B 3333C (4444D) 6666B | 7D + 7D", {}],
  [["Buried Treasure"], "(2222B) | 333C 444D 66B 77C + 6B", DRAWN],
  [["Buried Treasure"], "222333444B 66C 77D + 6C", DRAWN],
  [["Concealed Clear Suit"], "123345567D 99D 78D + 6D", DRAWN],
  [["Three Great Scholars"], "RRRD GGGGD | WWWD 22B 77C + 2B", {}],
  [["Four Blessings"], "EEEW SSSW WWWW | NNNW 5B + 5B", {}],
  [["All Honours"], "EEEW SSSW RRRD | GGD NNW + NW", {}],
  [["Heads and Tails"], "111B 999B 111C | 11D 99D + 9D", {}],
  [["Imperial Jade"], "234B GGGD | 666B 88B 23B + 4B", {}],
  [["Imperial Jade"], "234B 222B | 666B 88B 33B + 3B", {}],
  [["Kong upon Kong"], "2222B 8888C | 789D 55B 23D + 4D", { source: "loose", looseTiles: 2 }],
  [["Plum Blossom"], "2222B | 456C 789C 55B 34D + 5D", { source: "loose" }],
  [["Moon from the Sea"], `${ORDINARY} + 1D`, { ...DRAWN, isWallEmpty: true }],
  [["Carrying Pole"], "456C 789C 789D 55D 34B + 2B", { source: "robbed" }],
  [["Gates of Heaven", "Concealed Clear Suit"], "1112345678999D + 5D", DRAWN],
  [["Unique Wonder", "Heaven's Blessing"], "19B 19C 19D ESWNW RGWD + RD", { source: "deal", ownWind: "EW" }],
  [["Four Blessings", "All Honours"], "EEEW SSSW WWWW | NNNW RD + RD", {}],
])("%j scores the limit, once: %s %j", (limitHands, hand, changes) => {
  expect(scoreOf(win(hand, { ...changes, limit: 777_777 }))).toEqual({
    groups: expect.any(Array),
    points: [],
    doubles: [],
    limitHands,
    score: 777_777,
  });
});

test.each([
  ["Gates of Heaven with a declared pung", "111D | 2345678999D + 5D", {}],
  ["Four Kongs with a pung", "2222B 3333C (4444D) 666B | 7D + 7D", {}],
  ["Buried Treasure on a discard", "222B 333C 444D 666B 7C + 7C", {}],
  ["Concealed Clear Suit on a discard", "123345567D 99D 78D + 6D", {}],
  ["Concealed Clear Suit with honours", "123345567D NNW 78D + 6D", DRAWN],
  ["Three Great Scholars with a chow", "RRRD GGGD | WWWD 23B 77C + 4B", {}],
  ["Imperial Jade with a Bamboos 5", "234B GGGD | 666B 88B 34B + 5B", {}],
  ["Kong upon Kong over two turns", "2222B 8888C | 789D 55B 23D + 4D", { source: "loose" }],
  ["Plum Blossom from the live wall", "2222B | 456C 789C 55B 34D + 5D", DRAWN],
  ["Moon from the Sea on a discard", `${ORDINARY} + 1D`, { isWallEmpty: true }],
  ["Moon from the Sea before the last tile", `${ORDINARY} + 1D`, DRAWN],
  ["Carrying Pole on a discard", "456C 789C 789D 55D 34B + 2B", {}],
])("there is no %s", (_, hand, changes) => {
  const { limitHands, score } = scoreOf(win(hand, { ...changes, limit: 777_777 }));
  expect(limitHands).toEqual([]);
  expect(score).toBeLessThan(777_777);
});

test("a special hand is one group of fourteen, in order", () => {
  expect(scoreOf(win("123456789C ESWNW + 5C", DRAWN)).groups).toEqual([
    { kind: "special", tiles: tiles("1234556789C ESWNW"), isConcealed: true },
  ]);
});

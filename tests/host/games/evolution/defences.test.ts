import { expect, test } from "vitest";
import { attackOn, defenceAgainst, isPossible } from "../../../../host/games/evolution/rules/defences.js";
import { row, species } from "./support.js";

test.each([
  ["p1", "p1", 0, undefined],
  ["p1", "p7 b7 horns", 0, undefined],
  ["p1", "warning-call, p1", 1, "warning-call"],
  ["p1", "p1, warning-call", 0, "warning-call"],
  ["p1", "warning-call", 0, undefined],
  ["p1", "warning-call, p1, p1", 2, undefined],
  ["ambush", "warning-call, p1, warning-call", 1, undefined],
  ["ambush", "warning-call, climbing", 1, "climbing"],
  ["p1", "p2 f2 burrowing", 0, "burrowing"],
  ["p1", "p2 f1 burrowing", 0, undefined],
  ["p1", "climbing", 0, "climbing"],
  ["climbing", "climbing", 0, undefined],
  ["b5", "b2 hard-shell", 0, "hard-shell"],
  ["b6", "b2 hard-shell", 0, undefined],
  ["p3 b3", "b2 hard-shell", 0, "hard-shell"],
  ["p3 b3 pack-hunting", "b2 hard-shell", 0, undefined],
  ["p2 b3 pack-hunting", "b2 hard-shell", 0, "hard-shell"],
  ["p7 b7 pack-hunting", "b7 hard-shell", 0, undefined],
  ["p3", "p3 herding", 0, "herding"],
  ["p4", "p3 herding", 0, undefined],
  ["p1", "b1 symbiosis, b2", 0, "symbiosis"],
  ["p1", "b2 symbiosis, b2", 0, undefined],
  ["p1", "b2, b1 symbiosis", 1, undefined],
])("a carnivore with %s, against the row %s at %i, is blocked by %s", (attacker, defenders, index, trait) => {
  const attack = attackOn(row(defenders), index, species(`carnivore ${attacker}`));
  expect([defenceAgainst(attack)?.trait, isPossible(attack)]).toEqual([trait, trait === undefined]);
});

test("only a carnivore can attack", () => {
  expect(isPossible(attackOn(row("p1"), 0, species("p7 b7 ambush")))).toBe(false);
});

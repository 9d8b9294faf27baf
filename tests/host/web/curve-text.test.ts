import { expect, test } from "vitest";
import { parseCurve } from "../../../host/web/service/staff/curve-text.js";

test("a curve is read as people type it", () => {
  expect(parseCurve(" .3:60 , 0.7 : 99.5,")).toEqual([
    [0.3, 60],
    [0.7, 99.5],
  ]);
});

test.each(["0.7: 1OO", "0.3: 60 0.7", "0.3: 60: 70", "0,3: 60", "0.3:", "0.3: 60,, 1: 2"])(
  "%s is no curve",
  (text) => {
    expect(() => parseCurve(text)).toThrow(/is no point of a curve/);
  },
);

import type { Violation } from "cardroom/game";
import { show } from "../../../base/show.js";

export function noPlay(reply: unknown, wanted: string, expected: string): { violation: Violation } {
  const actual = show(reply);
  return {
    violation: { kind: "no-play", message: `returned ${actual} instead of ${wanted}`, expected, actual },
  };
}

export function illegalPlay(
  message: string,
  legal: readonly string[],
  actual: string,
): { violation: Violation } {
  return { violation: { kind: "illegal-play", message, expected: `one of ${legal.join(", ")}`, actual } };
}

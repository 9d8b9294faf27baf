import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { ProgressDisplay } from "../../../host/cli/progress.js";

afterEach(() => vi.useRealTimers());

/** The output during 25 seconds of play. */
function output(isTTY: boolean) {
  vi.useFakeTimers();
  const stream = Object.assign(new PassThrough(), { isTTY, columns: 80 });
  const display = new ProgressDisplay(stream as unknown as NodeJS.WriteStream);
  for (let second = 0; second <= 25; second++) {
    display.update({ stage: "playing", done: 100 * second, total: 5000 });
    vi.advanceTimersByTime(1000);
  }
  display.clear();
  return String(stream.read());
}

test("a log gets a plain line now and then", () => {
  expect(output(false).split("\n")).toEqual([
    "Playing: 200 of 5,000 games",
    "Playing: 1,200 of 5,000 games, about 38 s left",
    "Playing: 2,200 of 5,000 games, about 28 s left",
    "",
  ]);
});

test("a terminal gets a bar, on one line", () => {
  const drawn = output(true);
  expect(drawn).toContain("Playing ██████████░░░░░░░░░░ 2,500 of 5,000 games, about 25 s left");
  expect(drawn).not.toContain("\n");
});

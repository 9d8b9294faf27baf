import { isDeepStrictEqual } from "node:util";
import { times } from "../../base/lists.js";
import { plural, show } from "../../base/show.js";
import type { PairResult, RemoteTestResult } from "../../api/remote-test.js";
import { green, indent, lines, paragraphs, red, safe, safeLine, grid } from "../text.js";

const DIFFERENCES_SHOWN = 10;
const PORT_HINT = "The program never replied on stdout. If it listens on a port, give that with --port.";

export function showRemoteTest(
  { passed, failed, pairs }: RemoteTestResult,
  port: number | undefined,
): string {
  const isMute =
    failed > 0 && port === undefined && pairs.every(({ actual, crash }) => actual.length === 0 && !crash);
  return paragraphs(lines(...pairs.map(showPair)), isMute && PORT_HINT, `${passed} passed, ${failed} failed`);
}

function showPair({ name, passed, expected, actual, problem, crash, log }: PairResult): string {
  const title = safeLine(name) + (crash ? `  (the program ended with ${crash})` : "");
  if (passed) return `${green("pass")}  ${title}`;
  const cell = (values: unknown[], index: number): string =>
    index < values.length ? show(values[index]) : "(nothing)";
  const rows = times(Math.max(expected.length, actual.length), (index) => index)
    .filter((index) => !isDeepStrictEqual(expected[index], actual[index]))
    .map((index) => [`${index + 1}`, cell(expected, index), cell(actual, index)]);
  const hidden = rows.length - DIFFERENCES_SHOWN;
  const details = lines(
    rows.length > 0 && grid(["Reply", "Expected", "Got"], rows.slice(0, DIFFERENCES_SHOWN), "rll"),
    hidden > 0 && `And ${plural(hidden, "more difference")}.`,
    problem && safeLine(problem),
    log.trim() && lines("It also printed:", indent(safe(log.trimEnd()))),
  );
  return lines(`${red("FAIL")}  ${title}`, indent(details, 6));
}
